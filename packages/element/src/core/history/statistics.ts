// The sums that the Statistics panel and the end of a game show. All are pure.
import type { Counts, GameRecord, Result } from '../storage/game-record.ts';
import { type DailyStreaks, dailyStreaks } from './calendar.ts';
import { withoutPackedTwins } from './old-formats.ts';

export interface Tally extends Counts {
  /** In milliseconds. */
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Whether those two come from games with a head start, for want of any win from a deal. */
  readonly bestsHadHeadStart: boolean;
}

export interface Statistics extends Tally, DailyStreaks {
  /** The same figures for the games without undo or hints. */
  readonly unaided: Tally;
}

type Column = 'all' | 'unaided';

const NOTHING: Counts = { played: 0, won: 0, streak: 0, bestStreak: 0 };

const isIn = (column: Column, result: Result): boolean =>
  column === 'all' || (!result.usedUndo && !result.usedHint);

const isWinIn = (column: Column, result: Result): boolean => result.outcome === 'won' && isIn(column, result);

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

/** The wins that may hold a best. */
export function contenders(results: readonly Result[], column: Column = 'all'): Result[] {
  const wins = results.filter((result) => isWinIn(column, result));
  const wholeWins = wins.filter(({ headStart }) => !headStart);
  return wholeWins.length ? wholeWins : wins;
}

function least(wins: readonly Result[], field: 'time' | 'moves'): number | undefined {
  const best = wins.reduce((least, win) => Math.min(least, win[field] ?? Infinity), Infinity);
  return best === Infinity ? undefined : best;
}

/** The results that count, by time and then by id, so that the order does not depend on where they were stored. */
export const countedResults = (games: readonly GameRecord[]): Result[] =>
  withoutPackedTwins(games.filter(({ uncounted, totals }) => !uncounted && !totals))
    .toSorted((a, b) => a.result.at - b.result.at || (a.id < b.id ? -1 : 1))
    .map(({ result }) => result);

/** Takes all the games of one set of rules, and today's date as YYYYMMDD. */
export function statisticsOf(games: readonly GameRecord[], today: string): Statistics {
  const results = countedResults(games);
  const [totals] = games.flatMap((game) => game.totals ?? []).sort((a, b) => b.through - a.through);
  const sinceTotals = results.filter(
    ({ at, outcome }) => !totals || at > totals.through || outcome === 'playing',
  );
  const tally = (column: Column): Tally => {
    const wins = contenders(results, column);
    return {
      ...count(totals?.[column], sinceTotals, column),
      bestTime: least(wins, 'time'),
      fewestMoves: least(wins, 'moves'),
      bestsHadHeadStart: !!wins[0]?.headStart,
    };
  };
  return { ...tally('all'), ...dailyStreaks(games, today), unaided: tally('unaided') };
}
