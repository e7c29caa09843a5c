// The values of `deal` that name a day's deal: `daily` and `daily-winnable`, alone for today or as in `daily:2026-12-29`.
import { dailyDeal, excerpt, SolitaireError, tidy } from '@napoleon-solitaire/engine';
import { noonOf, withDashes } from '../words/dates.ts';

export interface DailyWord {
  readonly winnable: boolean;
  /** As YYYYMMDD. Absent for today, whichever day that is. */
  readonly date?: string;
}

/** Reads a year, a month and a day, in that order, and gives YYYYMMDD. */
export function readDate(value: unknown): string {
  const text = tidy(value);
  const [, ...parts] = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/.exec(text) ?? [];
  const date = parts.length ? parts.map((part) => part.padStart(2, '0')).join('') : text;
  if (/^\d{8}$/.test(date) && dailyDeal(noonOf(date)) === date) return date;
  throw new SolitaireError('bad-date', { value: excerpt(value) }, { option: 'deal' });
}

/** Undefined for any other value of `deal`. Throws a `SolitaireError` if the date is wrong. */
export function readDailyWord(value: unknown): DailyWord | undefined {
  const [whole, winnable, date] =
    /^daily([-_ ]*winnable)?(?:[-_ ]*[:=\- ] ?(.*\d.*|))?$/i.exec(tidy(value)) ?? [];
  return whole ? { winnable: !!winnable, date: date === undefined ? date : readDate(date) } : undefined;
}

export const formatDailyWord = ({ winnable, date }: Partial<DailyWord>): string =>
  `daily${winnable ? '-winnable' : ''}${date ? `:${withDashes(date)}` : ''}`;
