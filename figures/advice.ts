import type { Interval } from './solver.ts';

/** The shape of advice.json, which `npm run bench -- advice` writes. Shares run from 0 to 1. */
export interface AdviceResults {
  /** How each kind of figure is measured, in sentences fit to show beside it. */
  readonly method: { readonly parts: string; readonly habits: string };
  /** By the id of the game. */
  readonly games: Readonly<Record<string, GameAdvice>>;
}

export interface GameAdvice {
  /** Every part of the hint player's judgement, the most valuable first. */
  readonly parts: readonly PartResult[];
  /** Each piece of advice as a habit of the simple player, in the order of the ladder. */
  readonly habits: readonly HabitResult[];
}

/** The same deals, from 1 to `deals`, played with something and without it. */
export interface Comparison {
  readonly deals: number;
  readonly wonWith: number;
  readonly wonWithout: number;
  /** The share won with, less the share won without. */
  readonly difference: number;
  /** Paired, deal by deal. If it holds 0, there was no clear difference. */
  readonly differenceInterval: Interval;
}

export interface PartResult extends Comparison {
  readonly id: string;
  readonly title: string;
  /** Words that complete "Without …". */
  readonly without: string;
}

/** Compares a player that has this habit and all before it with one that has only those before it. */
export interface HabitResult extends Comparison {
  /** Also the name of its puzzle on the site. */
  readonly id: string;
  readonly title: string;
  /** The id of the part that matches it. */
  readonly part: string;
  readonly rule: string;
  /** Compares casual play with this habit alone, and with none. */
  readonly alone: Comparison;
}
