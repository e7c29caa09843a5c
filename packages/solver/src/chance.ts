import type { GameRecord } from '@napoleon-solitaire/engine';
import { chanceOf } from './chance/estimate.ts';
import { type AbortOptions, checkOptions } from './options.ts';
import { runInSlices, untilAborted } from './support/pacing.ts';

/** How often following the hints would win from here, from 0 to 1. It looks only at what the player has seen. */
export async function chance(game: GameRecord, options?: AbortOptions): Promise<number | undefined> {
  options ??= {};
  checkOptions(options, ['signal']);
  return runInSlices(untilAborted(chanceOf(game.rules, game.state, game.startState.pass), options.signal));
}
