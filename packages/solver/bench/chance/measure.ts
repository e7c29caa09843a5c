import { isWon } from '@napoleon-solitaire/engine';
import { playOut } from '../../src/hints/play-out.ts';
import { playerFor } from '../../src/hints/player.ts';
import { chance } from '../../src/index.ts';
import { hashInteger } from '../../src/support/integers.ts';
import type { ChanceFigures } from '../../../../figures/solver.ts';
import { carelessGame } from '../careless.ts';
import { finish } from '../self-play.ts';
import { type Forecast, skillOf } from './skill.ts';

/** Stops each careless game at a random move, and lets the hints go on from there. */
export async function measureChance(variant: string, deals: number): Promise<ChanceFigures> {
  const forecasts: Forecast[] = [];
  for (let deal = 1; deal <= deals; deal++) {
    const game = carelessGame(variant, deal);
    for (let back = (hashInteger(deal) >>> 0) % (game.moveCount + 1); back; back--) game.undo();
    const { end } = finish(playOut(game.rules, game.state, game.startState.pass, playerFor(game.rules)));
    forecasts.push({ chance: (await chance(game))!, isWon: isWon(end) });
  }
  return skillOf(forecasts);
}
