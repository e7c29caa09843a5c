// node packages/solver/bench/spoil.ts [--from <deal>] [--games <count>] > <file>
// Plays each main game carelessly, deal after deal, and prints the games that were not won, one to a line.
import { parseArgs } from 'node:util';
import {
  canBuild,
  createGame,
  formatMove,
  type Game,
  isColumn,
  isDraw,
  isFoundation,
  isTakeBack,
  legalMoves,
  type Move,
} from '@napoleon-solitaire/engine';
import { suggest } from '../src/index.ts';
import { hashInteger } from '../src/support/integers.ts';
import { type LostGame, REVIEWED_GAMES } from './review.ts';

const MOST_OPENING_HINTS = 80;

/** How useful a move looks at a glance, or 0 if it does not. No run of such moves goes round in a circle. */
function appeal({ rules, state }: Game, move: Move): number {
  if (isDraw(move)) return 1;
  if (isTakeBack(move.from)) return 0;
  if (isFoundation(move.to)) return 4;
  if (!isColumn(move.from)) return 2;
  const { cards, hidden } = state.columns[move.from]!;
  const at = cards.length - move.count;
  if (!at) return state.columns[move.to]!.cards.length ? 3 : 0;
  return at > hidden && canBuild(rules, cards[at]!, cards[at - 1]!) ? 0 : 3;
}

function playAtAGlance(game: Game, seed: number): void {
  for (;;) {
    const moves = legalMoves(game.rules, game.state);
    const most = Math.max(1, ...moves.map((move) => appeal(game, move)));
    const best = moves.filter((move) => appeal(game, move) === most);
    if (!best.length) return;
    game.play(formatMove(best[(hashInteger(1024 * seed + game.moves.length) >>> 0) % best.length]!));
  }
}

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
