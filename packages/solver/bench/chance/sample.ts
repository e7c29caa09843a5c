// node packages/solver/bench/chance/sample.ts [--from <deal>] [--deals <count>] [--game <id>]... [--hasty] [--below <chance>] >> <file>
// Prints games for `npm run fit:chance` to learn from: careless for a while, and then played out by the hints.
import { parseArgs } from 'node:util';
import { createGame, formatMove, isWon } from '@napoleon-solitaire/engine';
import { chanceOf } from '../../src/chance/estimate.ts';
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

/** Undefined if the present network gives more than the `most` chance where the hints would take over. */
function sample(variant: string, deal: number, isHasty: boolean, most: number): Sample | undefined {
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
  if (most < 1 && finish(chanceOf(rules, game.state, startState.pass)) > most) return undefined;
  for (const move of follow(isHasty ? hastyPlayerFor(rules) : playerFor(rules))) game.play(move);
  return { variant, deal, moves: game.moves.join(' '), hintedFrom, isHasty, isWon: isWon(game.state) };
}

const { values } = parseArgs({
  options: {
    from: { type: 'string', default: String(FIRST_DEAL) },
    deals: { type: 'string', default: '600' },
    game: { type: 'string', multiple: true, default: MAIN_GAMES },
    hasty: { type: 'boolean', default: false },
    below: { type: 'string', default: '1' },
  },
});
const [from, deals, below] = [Number(values.from), Number(values.deals), Number(values.below)];
if (![from, deals].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--from and --deals take whole numbers above 0.');
if (!(below > 0)) throw new Error('--below takes a chance above 0.');
for (let deal = from; deal < from + deals; deal++) {
  for (const variant of values.game) {
    const made = sample(variant, deal, values.hasty, below);
    if (made) console.log(JSON.stringify(made));
  }
}
