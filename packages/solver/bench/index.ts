// npm run bench -- [limits] [solve] [review] [suggest] [advice] [--game <id>]... [--deals <count>]
// Runs the parts named, or all, and merges their figures into the data files and the manual.
// With --lost-games <file>, it only reviews the games in that file and prints the figures.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findVariant } from '@napoleon-solitaire/engine';
import { recordAdvice } from './advice/report.ts';
import { onProcessorTime } from './clock.ts';
import { measureSuggest } from './hints.ts';
import { measureLimits, measureSolve } from './measure.ts';
import { publish, readResults } from './report.ts';
import type { GameResult, Results, ReviewFigures } from '../../../figures/solver.ts';
import { LOST_GAMES, measureReview, readLostGames, REVIEWED_GAMES } from './review.ts';

const PARTS = ['limits', 'solve', 'review', 'suggest', 'advice'];
const DEALS = 200;

const method: Results['method'] = {
  solve:
    'The solver sees every card, and has 2 seconds of processor time for each deal, numbered from 1. The 95% interval for the share ' +
    'that can be won (Wilson’s) counts undecided deals as lost at its low end and as won at its high end.',
  review:
    'Each game was played by a script and not won: up to 80 hints, then whatever looks useful at a glance, then ' +
    'hints to the end. They are the first such deals from 1, and the solver was tuned on others. A review has 10 ' +
    'seconds of processor time. Where it is not exact, the doubt is the number of moves that might be the losing one.',
  suggest:
    'Each deal, numbered from 1, is played once by following every hint, with no undo and no look at a hidden ' +
    'card. The interval is Wilson’s, at 95%. The hints were tuned on other deals.',
};

let results = readResults();
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string', multiple: true },
    deals: { type: 'string' },
    'lost-games': { type: 'string' },
  },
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

function reviewGames(file: URL | string, id: string): Promise<ReviewFigures> {
  const lost = readLostGames(file).filter(({ variant }) => variant === id);
  return onProcessorTime(() => measureReview(lost.slice(0, deals)));
}

if (values['lost-games']) {
  for (const id of games.filter((game) => REVIEWED_GAMES.includes(game)))
    console.log(id, JSON.stringify(await reviewGames(values['lost-games'], id)));
  process.exit();
}
// First, so that no other part adds to the peak of memory.
if (parts.includes('limits')) {
  await record({ limits: await measureLimits() });
  console.log(JSON.stringify(results.limits));
}
for (const id of games) {
  if (parts.includes('solve'))
    await recordGame(id, { solve: await onProcessorTime(() => measureSolve(id, deals ?? DEALS)) });
  if (parts.includes('review') && REVIEWED_GAMES.includes(id))
    await recordGame(id, { review: await reviewGames(LOST_GAMES, id) });
  if (parts.includes('suggest')) await recordGame(id, { suggest: await measureSuggest(id, deals ?? DEALS) });
  if (parts.includes('advice')) await recordAdvice(id, deals);
}
