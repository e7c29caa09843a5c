import type { Rules } from './rules.ts';

export interface VariantRow extends Rules {
  readonly name: string;
  /** Other names for the same game. */
  readonly also?: readonly string[];
}

/** The head of the family. Every game starts from these rules, and names only what it changes. */
export const fortyThieves: Rules = {
  decks: 2,
  columns: 10,
  depth: 4,
  faceDown: 0,
  build: 'suit',
  runs: 'none',
  spaces: 'any',
  draw: 1,
  passes: 1,
  takeBack: true,
};

/** A game's value for a setting. A host may have stored its rules before the setting existed. */
export const settingOf = (rules: Rules, name: keyof Rules): Rules[keyof Rules] =>
  rules[name] ?? fortyThieves[name];

const klondike: Rules = {
  ...fortyThieves,
  decks: 1,
  columns: 7,
  depth: 'stairs',
  faceDown: 6,
  build: 'alternate',
  runs: 'built',
  spaces: 'king',
  passes: 'unlimited',
};

// Rule values and other names follow PySolFC. A game's id is made from its name, so a name never changes.
export const variantTable: readonly VariantRow[] = [
  {
    name: "Napoleon's Shoulder",
    ...fortyThieves,
    columns: 12,
    build: 'any',
    spaces: 'waste',
    takeBack: false,
  },
  { name: 'Little Napoleon', ...fortyThieves, columns: 8, faceDown: 3, build: 'any', runs: 'suit' },
  {
    name: 'Forty Thieves',
    ...fortyThieves,
    also: ['Le Cadran', 'Napoleon at St. Helena', 'Roosevelt at San Juan'],
  },
  { name: 'Josephine', ...fortyThieves, runs: 'built', also: ['Forty Bandits', 'Pack of Thieves'] },
  { name: "Napoleon's Square", ...fortyThieves, columns: 12, runs: 'built' },
  { name: 'Diplomat', ...fortyThieves, columns: 8, build: 'any' },
  { name: 'Klondike', ...klondike, also: ['American Patience', 'Classic Solitaire'] },
  { name: 'Klondike (Draw 3)', ...klondike, draw: 3 },
  { name: 'Forty and Eight', ...fortyThieves, columns: 8, passes: 2 },
  { name: 'Indian', ...fortyThieves, depth: 3, faceDown: 1, build: 'other-suit' },
  { name: 'Number Ten', ...fortyThieves, faceDown: 2, build: 'alternate', runs: 'built' },
  {
    name: 'Rank and File',
    ...fortyThieves,
    faceDown: 3,
    build: 'alternate',
    runs: 'built',
    also: ['Dress Parade'],
  },
  {
    name: 'Maria',
    ...fortyThieves,
    columns: 9,
    build: 'alternate',
    also: ['Maria Luisa', 'Thirty-Six Card Tableau'],
  },
  { name: 'Midshipman', ...fortyThieves, columns: 9, faceDown: 2, build: 'other-suit' },
  { name: 'Streets', ...fortyThieves, build: 'alternate' },
  { name: 'Waning Moon', ...fortyThieves, columns: 13 },
  { name: 'Busy Aces', ...fortyThieves, columns: 12, depth: 1 },
  { name: 'Courtyard', ...fortyThieves, columns: 12, depth: 1, runs: 'built', spaces: 'auto' },
  { name: 'Little Forty', ...fortyThieves, build: 'any', runs: 'suit', spaces: 'auto', draw: 3, passes: 4 },
  { name: 'Lucas', ...fortyThieves, columns: 13, runs: 'built' },
  { name: 'Double Rail', ...fortyThieves, columns: 5, depth: 1, build: 'any', runs: 'built' },
  {
    name: 'Congress',
    ...fortyThieves,
    columns: 8,
    depth: 1,
    build: 'any',
    spaces: 'auto',
    also: ["President's Cabinet"],
  },
  { name: 'Lady Palk', ...fortyThieves, columns: 8, build: 'any', runs: 'built' },
  {
    name: 'Corona',
    ...fortyThieves,
    columns: 12,
    depth: 3,
    spaces: 'auto',
    takeBack: false,
    also: ['Round Dozen'],
  },
  {
    name: 'Triple Line',
    ...fortyThieves,
    columns: 12,
    depth: 3,
    build: 'alternate',
    runs: 'built',
    spaces: 'auto',
    passes: 2,
    takeBack: false,
  },
  { name: "Napoleon's Exile", ...fortyThieves, build: 'any' },
  {
    name: 'Single Rail',
    ...fortyThieves,
    decks: 1,
    columns: 4,
    depth: 1,
    build: 'any',
    runs: 'built',
    also: ['Auxiliary Sequences'],
  },
  { name: 'Limited', ...fortyThieves, columns: 12, depth: 3 },
  { name: 'Emperor', ...fortyThieves, faceDown: 3, build: 'alternate', also: ['Deauville'] },
  { name: 'Mumbai', ...fortyThieves, decks: 3, columns: 13, depth: 3, faceDown: 1, build: 'other-suit' },
  { name: 'Rows of Four', ...fortyThieves, columns: 8, build: 'any', passes: 3 },
  { name: 'Marie Rose', ...fortyThieves, decks: 3, columns: 12, depth: 5, runs: 'built' },
  { name: 'Big Streets', ...fortyThieves, decks: 3, columns: 12, build: 'alternate' },
  {
    name: 'Number Twelve',
    ...fortyThieves,
    decks: 3,
    columns: 12,
    faceDown: 2,
    build: 'alternate',
    runs: 'built',
  },
  { name: 'Big Courtyard', ...fortyThieves, decks: 3, columns: 12, depth: 1, runs: 'built', spaces: 'auto' },
  { name: 'Express', ...fortyThieves, decks: 3, columns: 14, depth: 3 },
  { name: 'Carnation', ...fortyThieves, decks: 4, columns: 16, depth: 3 },
  { name: 'Final Battle', ...fortyThieves, columns: 6, depth: 1, build: 'any', runs: 'built' },
  { name: 'Roosevelt', ...fortyThieves, columns: 7, build: 'alternate' },
  { name: 'Famous Fifty', ...fortyThieves, depth: 5 },
  { name: 'Sixty Thieves', ...fortyThieves, decks: 3, columns: 12, depth: 5 },
  { name: 'Eighty Thieves', ...fortyThieves, decks: 4, depth: 8 },
  { name: 'Triple Rail', ...fortyThieves, decks: 3, columns: 9, depth: 1, build: 'any', runs: 'built' },
  { name: 'Malmaison', ...fortyThieves, decks: 4, depth: 8, runs: 'built' },
  { name: 'McClellan', ...fortyThieves, columns: 8, faceDown: 3, runs: 'built' },
  { name: 'Thirty-Nine Steps', ...fortyThieves, columns: 13, depth: 3 },
  { name: "Napoleon's Folly", ...fortyThieves, build: 'other-suit' },
];
