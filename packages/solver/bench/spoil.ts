// node packages/solver/bench/spoil.ts [--from <deal>] [--games <count>] > <file>
// Plays each main game carelessly, deal after deal, and prints the games that were not won, one to a line.
import { parseArgs } from 'node:util';
import { createGame, type Game } from '@napoleon-solitaire/engine';
import { suggest } from '../src/index.ts';
import { hashInteger } from '../src/support/integers.ts';
import { playAtAGlance } from './careless.ts';
import { type LostGame, REVIEWED_GAMES } from './review.ts';

const MOST_OPENING_HINTS = 80;

async function followHints(game: Game, count = Infinity): Promise<void> {
  for (let hint; count-- > 0 && (hint = await suggest(game));) game.play(hint.move);
}

const { values } = parseArgs({ options: { from: { type: 'string' }, games: { type: 'string' } } });
const firstDeal = Number(values.from ?? 1);
const games = Number(values.games ?? 25);
if (![firstDeal, games].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--from and --games take whole numbers above 0.');

for (const variant of REVIEWED_GAMES) {
  for (let deal = firstDeal, found = 0; found < games; deal++) {
    const game = createGame({ variant, deal });
    await followHints(game, (hashInteger(deal) >>> 0) % (MOST_OPENING_HINTS + 1));
    playAtAGlance(game, deal);
    await followHints(game);
    if (game.status === 'won') continue;
    console.log(JSON.stringify({ variant, deal, moves: game.moves.join(' ') } satisfies LostGame));
    found++;
  }
}
