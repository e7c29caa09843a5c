// node packages/solver/bench/chance/sample.ts [--from <deal>] [--deals <count>] [--hasty] >> <file>
// Prints games for `npm run fit:chance` to learn from: careless for a while, and then played out by the hints.
import { parseArgs } from 'node:util';
import { createGame, formatMove, isWon } from '@napoleon-solitaire/engine';
import { playOut } from '../../src/hints/play-out.ts';
import { hastyPlayerFor, type HintPlayer, playerFor } from '../../src/hints/player.ts';
import { hashInteger } from '../../src/support/integers.ts';
import { MAIN_GAMES, playAtAGlance } from '../careless.ts';
import { finish } from '../self-play.ts';

export interface Sample {
  readonly variant: string;
  readonly deal: number;
  readonly moves: string;
  /** After so many moves, the hints took over. */
  readonly hintedFrom: number;
  /** Whether the hasty player stood in for the hints. Such games are many times quicker to play. */
  readonly isHasty: boolean;
  readonly isWon: boolean;
}

/** Well clear of the deals that the benchmark reports. */
const FIRST_DEAL = 50_000;
/** The share of games that begin with sound play, so that careless moves are met late as well as early. */
const SOUND_STARTS = 0.45;

function sample(variant: string, deal: number, isHasty: boolean): Sample {
  let seed = deal << 4;
  const random = (): number => (hashInteger(seed++) >>> 0) / 2 ** 32;
  const game = createGame({ variant, deal });
  const { rules, startState } = game;
  const follow = (player: HintPlayer): string[] =>
    finish(playOut(rules, game.state, startState.pass, player)).moves.map(formatMove);

  if (random() < SOUND_STARTS) {
    const moves = follow(hastyPlayerFor(rules));
    for (const move of moves.slice(0, 0.8 * random() * moves.length)) game.play(move);
  }
  const carelessFrom = game.moveCount;
  playAtAGlance(game, deal, random() < 0.6 ? 0 : random() / 2);
  // Late in a careless game there is little to learn, as nearly all are lost.
  const hintedFrom = Math.round(carelessFrom + random() ** 1.3 * (game.moveCount - carelessFrom));
  while (game.moveCount > hintedFrom) game.undo();
  for (const move of follow(isHasty ? hastyPlayerFor(rules) : playerFor(rules))) game.play(move);
  return { variant, deal, moves: game.moves.join(' '), hintedFrom, isHasty, isWon: isWon(game.state) };
}

const { values } = parseArgs({
  options: {
    from: { type: 'string' },
    deals: { type: 'string' },
    hasty: { type: 'boolean', default: false },
  },
});
const [from, deals] = [Number(values.from ?? FIRST_DEAL), Number(values.deals ?? 2000)];
if (![from, deals].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--from and --deals take whole numbers above 0.');
for (let deal = from; deal < from + deals; deal++)
  for (const variant of MAIN_GAMES) console.log(JSON.stringify(sample(variant, deal, values.hasty)));
