import { fortyThieves, type Rules } from './rules.ts';

interface NumberRange {
  readonly min: number;
  readonly max: number;
}

/**
 * The rule settings for which an aid, a proof or a pruning rule is known to hold: for each setting, its values or
 * ranges of them. Write the values out. A list borrowed from `settings` would grow with it, and
 * vouch for values that nobody has checked.
 */
export type Scope = { readonly [Name in keyof Rules]?: readonly (Rules[Name] | NumberRange)[] };

/**
 * The settings that the proofs were first argued for. Each scope starts from these.
 * Whatever is added here is claimed for every rule at once, so add only a setting that shapes the deal and
 * nothing after it. Any other goes in the scope of each rule, once that rule has been checked against it.
 */
export const classicSettings: Scope = {
  decks: [{ min: 1, max: 4 }],
  columns: [{ min: 1, max: 16 }],
  depth: [{ min: 1, max: Infinity }, 'stairs'],
  faceDown: [{ min: 0, max: Infinity }],
  build: ['suit', 'any', 'alternate', 'other-suit'],
  runs: ['none', 'built', 'suit'],
  spaces: ['any', 'waste', 'king', 'auto'],
  draw: [{ min: 1, max: 3 }],
  passes: [{ min: 1, max: Infinity }, 'unlimited'],
  takeBack: [false, true],
};

const matches = (listed: Rules[keyof Rules] | NumberRange, value: unknown): boolean =>
  typeof listed === 'object'
    ? typeof value === 'number' && value >= listed.min && value <= listed.max
    : value === listed;

/**
 * Whether a scope covers a game. A setting that it does not name must be out of use: at its value in the
 * base rules, which is the value under which games play as they did before the setting existed.
 */
export const covers = (scope: Scope, rules: Rules): boolean =>
  (Object.keys(fortyThieves) as (keyof Rules)[]).every((name) => {
    const value = rules[name];
    return scope[name]?.some((listed) => matches(listed, value)) ?? value === fortyThieves[name];
  });
