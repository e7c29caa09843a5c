// `napoleon-solitaire/daily`: a date's deal, for a server or a calendar of one's own. It needs no DOM.
import {
  dailyDeal as localDate,
  rejectUnknownOptions,
  resolveRules,
  type RuleOptions,
  SolitaireError,
} from '@napoleon-solitaire/engine';
import { readDate } from './core/daily/daily-word.ts';
import { hasWinnableDaily } from './core/daily/listed-games.ts';
import { winnableDealOf } from './core/daily/winnable-deal.ts';

export type DailyOptions = RuleOptions & {
  /** Such as `2026-12-29`. A `Date` stands for its local day. Today by default. */
  readonly date?: string | Date;
  /** Whether to give the deal of `daily-winnable`, and not that of `daily`. */
  readonly winnable?: boolean;
};

/** The deal number of a day. Bad options reject with an error that has a `code`. */
export async function dailyDeal({
  date = new Date(),
  winnable,
  ...options
}: DailyOptions = {}): Promise<string> {
  rejectUnknownOptions(options);
  const rules = resolveRules(options);
  const day = readDate(date instanceof Date ? localDate(date) : date);
  if (!winnable) return day;
  if (!hasWinnableDaily(rules)) throw new SolitaireError('no-winnable-daily');
  return winnableDealOf(rules, day);
}
