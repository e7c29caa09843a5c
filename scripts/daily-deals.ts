// npm run daily-deals -- <game>... [--days 366] [--seconds 60] [--effort 20000]
// Finds winnable deals for the games that have no list yet. A list that exists is never touched, since a date's deal
// must stay the same in every release.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FIRST_CANDIDATE, formatDealList } from '../packages/element/src/core/daily/deal-list.ts';
import { createGame, findVariant } from '../packages/engine/src/index.ts';
import { solve } from '../packages/solver/src/index.ts';

const FILE = new URL('../packages/element/src/core/daily/winnable-deals.json', import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    days: { type: 'string', default: '366' },
    seconds: { type: 'string', default: '60' },
    effort: { type: 'string', default: '20000' },
  },
});

/** Ends early once the processor has worked for the given seconds. */
async function findDeals(variant: string): Promise<number[]> {
  const began = process.cpuUsage();
  const hasTime = (): boolean => process.cpuUsage(began).user < Number(values.seconds) * 1e6;
  const deals: number[] = [];
  for (let deal = FIRST_CANDIDATE; deals.length < Number(values.days) && hasTime(); deal++) {
    const { verdict } = await solve(createGame({ variant, deal }), { nodeLimit: Number(values.effort) });
    if (verdict === 'winnable') deals.push(deal);
  }
  return deals;
}

const lists = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, string>;
for (const { id } of positionals.map(findVariant).filter(({ id }) => !lists[id])) {
  const deals = await findDeals(id);
  console.log(`${id}: ${deals.length} deals`);
  if (deals.length) lists[id] = formatDealList(deals);
  writeFileSync(FILE, `${JSON.stringify(lists, undefined, 2)}\n`);
}
