// The sums that the Statistics panel shows. All are pure.
import type { Result } from './results.ts';

export interface Counts {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Tally extends Counts {
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Whether those two come from games with a head start, for want of any win from a deal. */
  readonly bestsHadHeadStart: boolean;
}

type Column = 'all' | 'unaided';

/** What is left of the oldest results. */
export interface Totals extends Record<Column, Counts> {
  /** Every game that ended at or before this time is in the counts. */
  readonly through: number;
}

/** All that is known of the games played under one set of rules. */
export interface GameHistory {
  /** By the fingerprint of each one's record name. */
  readonly results: Map<string, Result>;
  readonly totals?: Totals;
}

const NOTHING: Counts = { played: 0, won: 0, streak: 0, bestStreak: 0 };

const isIn = (column: Column, result: Result): boolean =>
  column === 'all' || (!result.usedUndo && !result.usedHint);

const isWinIn = (column: Column, result: Result): boolean => result.outcome === 'won' && isIn(column, result);

/** By time, and then by key, so that the order does not depend on where results were stored. */
export const inOrder = <R extends Result>(results: Iterable<[string, R]>): [string, R][] =>
  [...results].sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1));

/** A game in progress leaves the streak alone. One with help ends an unaided streak, so an undo cannot save it. */
function count(before: Counts = NOTHING, results: readonly Result[], column: Column): Counts {
  let { played, won, streak, bestStreak } = before;
  for (const result of results) {
    if (isIn(column, result)) played++;
    if (isWinIn(column, result)) won++;
    if (result.outcome !== 'playing') streak = isWinIn(column, result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played, won, streak, bestStreak };
}

/** Adds results, which must be in order and later than the totals. */
export function addToTotals(totals: Totals | undefined, results: readonly Result[]): Totals | undefined {
  if (!results.length) return totals;
  return {
    through: results.at(-1)!.at,
    all: count(totals?.all, results, 'all'),
    unaided: count(totals?.unaided, results, 'unaided'),
  };
}

/** The win with the least time or moves. */
const bestOf = (wins: readonly Result[], field: 'time' | 'moves'): Result | undefined =>
  wins.reduce<Result | undefined>(
    (best, win) => ((win[field] ?? Infinity) < (best?.[field] ?? Infinity) ? win : best),
    undefined,
  );

function contenders(results: readonly Result[], column: Column): Result[] {
  const wins = results.filter((result) => isWinIn(column, result));
  const wholeWins = wins.filter(({ headStart }) => !headStart);
  return wholeWins.length ? wholeWins : wins;
}

/** The wins that hold a best. No other can ever come to hold one. */
export const recordHolders = (results: readonly Result[]): Set<Result | undefined> =>
  new Set(
    [contenders(results, 'all'), contenders(results, 'unaided')].flatMap((wins) => [
      bestOf(wins, 'time'),
      bestOf(wins, 'moves'),
    ]),
  );

export function tally({ results, totals }: GameHistory, column: Column): Tally {
  const ordered = inOrder(results).map(([, result]) => result);
  const uncounted = ordered.filter(
    ({ at, outcome }) => !totals || at > totals.through || outcome === 'playing',
  );
  const wins = contenders(ordered, column);
  return {
    ...count(totals?.[column], uncounted, column),
    bestTime: bestOf(wins, 'time')?.time,
    fewestMoves: bestOf(wins, 'moves')?.moves,
    bestsHadHeadStart: !!wins[0]?.headStart,
  };
}
