// npm run daily-deals -- <game>... --from 20290102 [--days 731] [--seconds 200] [--effort 20000]
// Gives each game a new list of winnable deals, which takes over on a date. The lists before it are never touched,
// since a date that has been played must keep its deal.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  type DealLists,
  FIRST_CANDIDATE,
  formatDealList,
  parseDealList,
} from '../packages/element/src/core/daily/deal-list.ts';
import { createGame, dailyDeal, findVariant } from '../packages/engine/src/index.ts';
import { solve } from '../packages/solver/src/index.ts';

const FILE = new URL('../packages/element/src/core/daily/winnable-deals.json', import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '' },
    days: { type: 'string', default: '731' },
    seconds: { type: 'string', default: '200' },
    effort: { type: 'string', default: '20000' },
  },
});
if (!/^\d{8}$/.test(values.from) || values.from <= dailyDeal())
  throw new Error('--from must be a date that has yet to come, as YYYYMMDD.');

const readLists = (): DealLists => JSON.parse(readFileSync(FILE, 'utf8')) as DealLists;

/** Ends early once the processor has worked for the given seconds. */
async function findDeals(variant: string, first: number): Promise<number[]> {
  const began = process.cpuUsage();
  const hasTime = (): boolean => process.cpuUsage(began).user < Number(values.seconds) * 1e6;
  const deals: number[] = [];
  for (let deal = first; deals.length < Number(values.days) && hasTime(); deal++) {
    const { verdict } = await solve(createGame({ variant, deal }), { nodeLimit: Number(values.effort) });
    if (verdict === 'winnable') deals.push(deal);
  }
  return deals;
}

for (const { id } of positionals.map(findVariant)) {
  const earlier = Object.entries(readLists()[id] ?? {}).filter(([from]) => from < values.from);
  const used = earlier.flatMap(([, list]) => parseDealList(list));
  const deals = await findDeals(id, Math.max(FIRST_CANDIDATE - 1, ...used) + 1);
  console.log(`${id}: ${deals.length} deals`);
  if (!deals.length) continue;
  // Read again, so that several of these can run side by side.
  const lists = {
    ...readLists(),
    [id]: Object.fromEntries([...earlier, [values.from, formatDealList(deals)]]),
  };
  writeFileSync(FILE, `${JSON.stringify(lists, undefined, 2)}\n`);
}
