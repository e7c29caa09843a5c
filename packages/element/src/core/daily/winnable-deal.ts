import { type Rules, variantWithRules } from '@napoleon-solitaire/engine';
import { noonOf } from '../words/dates.ts';
import { type DealLists, parseDealList } from './deal-list.ts';
import lists from './winnable-deals.json' with { type: 'json' };

const DAY_MS = 86_400_000;

/**
 * The winnable deal of a date, given as YYYYMMDD, for a game that has a list. It is looked up and not asked of the
 * solver, so that it is the same in every release. A list that runs out starts again, until the next takes over.
 */
export function winnableDealOf(rules: Rules, date: string): string {
  const ofGame = Object.entries((lists as DealLists)[variantWithRules(rules)!.id]!);
  const [firstDay, list] = ofGame.findLast(([from]) => from <= date) ?? ofGame[0]!;
  const deals = parseDealList(list);
  const days = Math.round((noonOf(date).getTime() - noonOf(firstDay).getTime()) / DAY_MS);
  return String(deals.at(days % deals.length));
}
