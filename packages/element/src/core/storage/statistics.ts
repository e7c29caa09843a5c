import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import { readResult, resultName, type ResultRecord } from './records.ts';
import type { Store } from './store.ts';

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Whether those two come from games with a head start, for want of any win from a deal. */
  readonly bestsHadHeadStart: boolean;
}

export const isWin = ({ outcome }: ResultRecord): boolean => outcome === 'won';
export const isUnaidedWin = (result: ResultRecord): boolean =>
  isWin(result) && !result.usedUndo && !result.usedHint;

/** The results of one game by record name, and how many records of any game could not be read. */
export function readResults(
  store: Store,
  rules: Rules,
): { results: Map<string, ResultRecord>; unreadable: number } {
  const results = new Map<string, ResultRecord>();
  let unreadable = 0;
  for (const name of store.names().filter((each) => each.startsWith(resultName('')))) {
    try {
      const result = store.read(name, readResult);
      if (result?.game === rulesKey(rules)) results.set(name, result);
    } catch {
      unreadable++;
    }
  }
  return { results, unreadable };
}

/** A game still in progress counts as played, and leaves the streak alone. */
export function tally(results: readonly ResultRecord[], counts: typeof isWin): Tally {
  const wins = results.filter(counts);
  let streak = 0;
  let bestStreak = 0;
  for (const result of results.filter(({ outcome }) => outcome !== 'playing').sort((a, b) => a.at - b.at)) {
    streak = counts(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wholeWins = wins.filter(({ headStart }) => !headStart);
  const contenders = wholeWins.length ? wholeWins : wins;
  const least = (field: 'time' | 'moves'): number | undefined =>
    wins.length ? contenders.reduce((best, win) => Math.min(best, win[field]), Infinity) : undefined;
  return {
    played: results.length,
    won: wins.length,
    streak,
    bestStreak,
    bestTime: least('time'),
    fewestMoves: least('moves'),
    bestsHadHeadStart: wins.length > 0 && !wholeWins.length,
  };
}

export function resetStatistics(store: Store, rules: Rules): void {
  for (const name of readResults(store, rules).results.keys()) store.setText(name, undefined);
}
