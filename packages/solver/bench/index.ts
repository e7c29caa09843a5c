// npm run bench -- [limits] [solve] [suggest] [advice] [--game <id>]... [--deals <count>]
// Runs the parts named, or all, and merges their figures into the data files and the manual.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findVariant } from '@napoleon-solitaire/engine';
import { recordAdvice } from './advice/report.ts';
import { measureSuggest } from './hints.ts';
import { measureLimits, measureSolve } from './measure.ts';
import { publish, readResults } from './report.ts';
import type { GameResult, Results } from './results.ts';

const PARTS = ['limits', 'solve', 'suggest', 'advice'];
const DEALS = 200;

const method: Results['method'] = {
  solve:
    'The solver sees every card, and has 2 seconds for each deal, numbered from 1. The 95% interval for the share ' +
    'that can be won (Wilson’s) counts undecided deals as lost at its low end and as won at its high end.',
  suggest:
    'Each deal, numbered from 1, is played once by following every hint, with no undo and no look at a hidden ' +
    'card. The interval is Wilson’s, at 95%. The hints were tuned on other deals.',
};

let results = readResults();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { game: { type: 'string', multiple: true }, deals: { type: 'string' } },
});
const parts = positionals.length ? positionals : PARTS;
const listed = results.games.map(({ id }) => id);
const games = values.game?.map((name) => findVariant(name).id) ?? listed;
const deals = values.deals === undefined ? undefined : Number(values.deals);
if (parts.some((part) => !PARTS.includes(part))) throw new Error(`The parts are ${PARTS.join(', ')}.`);
if (games.some((id) => !listed.includes(id))) throw new Error(`The games are ${listed.join(', ')}.`);
if (deals !== undefined && !(Number.isInteger(deals) && deals > 0)) throw new Error('--deals takes a count.');

async function record(change: Partial<Results>): Promise<void> {
  const hardware = { cpu: cpus()[0]!.model.trim(), node: process.versions.node };
  results = { ...results, hardware, method, ...change };
  await publish(results);
}

async function recordGame(id: string, change: Partial<GameResult>): Promise<void> {
  console.log(id, JSON.stringify(change));
  await record({ games: results.games.map((game) => (game.id === id ? { ...game, ...change } : game)) });
}

// First, so that no other part adds to the peak of memory.
if (parts.includes('limits')) {
  await record({ limits: await measureLimits() });
  console.log(JSON.stringify(results.limits));
}
for (const id of games) {
  if (parts.includes('solve')) await recordGame(id, { solve: await measureSolve(id, deals ?? DEALS) });
  if (parts.includes('suggest')) await recordGame(id, { suggest: await measureSuggest(id, deals ?? DEALS) });
  if (parts.includes('advice')) await recordAdvice(id, deals);
}
