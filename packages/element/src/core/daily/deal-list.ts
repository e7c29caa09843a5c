/**
 * A rising list of deal numbers as short text. Each digit, in base 36, is how many numbers to pass over on the way to
 * the next deal, and a dash passes over 36 more.
 */
const BASE = 36;

/** Every list counts from here. */
export const FIRST_CANDIDATE = 50_000_000;

export function formatDealList(deals: readonly number[]): string {
  const gaps = deals.map((deal, at) => deal - (deals[at - 1] ?? FIRST_CANDIDATE - 1) - 1);
  return gaps.map((gap) => '-'.repeat(Math.floor(gap / BASE)) + (gap % BASE).toString(BASE)).join('');
}

export function parseDealList(text: string): number[] {
  let deal = FIRST_CANDIDATE - 1;
  return [...text.matchAll(/(-*)(\w)/g)].map(
    ([, dashes, digit]) => (deal += BASE * dashes!.length + parseInt(digit!, BASE) + 1),
  );
}

/** For each game, its lists by the date on which each takes over, as YYYYMMDD. */
export type DealLists = Record<string, Record<string, string>>;
