import { type Rules, variantWithRules } from '@napoleon-solitaire/engine';
import { parseDealList } from './deal-list.ts';
import lists from './winnable-deals.json' with { type: 'json' };

const FIRST_DAY = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;

/**
 * The winnable deal of a date, given as YYYYMMDD, for a game that has a list. It is looked up and not asked of the
 * solver, so that it is the same in every release. A list that runs out starts again.
 */
export function winnableDealOf(rules: Rules, date: string): string {
  const deals = parseDealList((lists as Record<string, string>)[variantWithRules(rules)!.id]!);
  const [year, month, day] = [date.slice(0, -4), date.slice(-4, -2), date.slice(-2)].map(Number);
  const daysSinceFirst = (Date.UTC(year!, month! - 1, day) - FIRST_DAY) / DAY_MS;
  return String(deals.at(daysSinceFirst % deals.length));
}
