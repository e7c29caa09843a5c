import { recall, remember } from '../remembered.ts';

/** A win is `flawless` if it came with no losing move and no help. */
export type Result = 'solved' | 'flawless';

// A key for each puzzle, so that two tabs cannot overwrite each other's progress.
const keyOf = (game: string, deal: number): string => `puzzle:${game}:${deal}`;

/** This page's own results, which stand even if the browser will not keep them. */
const results = new Map<string, Result>();

export function resultOf(game: string, deal: number): Result | undefined {
  const key = keyOf(game, deal);
  const known = [recall(key), results.get(key)];
  return (['flawless', 'solved'] as const).find((result) => known.includes(result));
}

/** A better result is never replaced. */
export function recordResult(game: string, deal: number, result: Result): void {
  if (resultOf(game, deal) === 'flawless') return;
  results.set(keyOf(game, deal), result);
  remember(keyOf(game, deal), result);
}

const helpKeyOf = (game: string, deal: number): string => `puzzle-help:${game}:${deal}`;
const helped = new Set<string>();

/** Help cannot be unseen, so it outlasts the attempt and the page. */
export function recordHelp(game: string, deal: number): void {
  helped.add(helpKeyOf(game, deal));
  remember(helpKeyOf(game, deal), 'seen');
}

export const hadHelp = (game: string, deal: number): boolean =>
  helped.has(helpKeyOf(game, deal)) || !!recall(helpKeyOf(game, deal));

export const solvedCount = (game: string, deals: readonly number[]): number =>
  deals.filter((deal) => resultOf(game, deal)).length;

/** Calls now, and whenever another tab or page may have solved something. */
export function watchProgress(show: () => void): void {
  addEventListener('storage', show);
  addEventListener('pageshow', show);
  show();
}
