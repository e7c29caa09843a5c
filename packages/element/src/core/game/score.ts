// The ways to count a game. docs/playing.md gives them in words.
import {
  hiddenCount,
  isColumn,
  isDraw,
  isFoundation,
  isTakeBack,
  isWaste,
  type Move,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';

export type Scores = Readonly<Record<'cards' | 'standard' | 'vegas', number>>;
export type Scoring = keyof Scores | 'none';

const VEGAS = { stakePerDeck: 52, prizePerCard: 5 };
const STANDARD = { bank: 10, fromWaste: 5, turnUp: 5, takeBack: -15, passOfSingles: -100, latePass: -20 };
/** When several cards are drawn at a time, so many passes cost nothing. */
const FREE_PASSES = 3;

function pointsForPass(rules: Rules, pass: number): number {
  if (rules.draw === 1) return STANDARD.passOfSingles;
  return pass > FREE_PASSES ? STANDARD.latePass : 0;
}

function pointsFor(rules: Rules, before: State, move: Move, after: State): number {
  if (isDraw(move)) return after.pass > before.pass ? pointsForPass(rules, after.pass) : 0;
  if (isTakeBack(move.from)) return STANDARD.takeBack;
  if (isWaste(move.from) && isColumn(move.to)) return STANDARD.fromWaste;
  const turnedUp = hiddenCount(before) - hiddenCount(after);
  return turnedUp * STANDARD.turnUp + (isFoundation(move.to) ? STANDARD.bank : 0);
}

/** The standard score after a move. It never falls below nothing. */
export const pointsAfter = (points: number, rules: Rules, before: State, move: Move, after: State): number =>
  Math.max(0, points + pointsFor(rules, before, move, after));

export function scoresOf({ decks }: Rules, { foundations }: State, points: number): Scores {
  const cards = foundations.reduce((sum, height) => sum + height);
  return { cards, standard: points, vegas: cards * VEGAS.prizePerCard - decks * VEGAS.stakePerDeck };
}

export const scoreIn = (scoring: Scoring, scores: Scores | undefined): number | undefined =>
  scoring === 'none' ? undefined : scores?.[scoring];
