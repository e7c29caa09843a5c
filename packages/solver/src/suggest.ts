import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Suggestion } from './answers.ts';
import { currentPlan } from './hints/current-plan.ts';
import { explain } from './hints/explain.ts';
import { seenPart } from './hints/seen.ts';
import { replay } from './lines/replay.ts';
import { type AbortOptions, checkOptions } from './options.ts';
import { runInSlices, type Task, untilAborted } from './support/pacing.ts';

export type SuggestOptions = AbortOptions;

function* advise(record: GameRecord): Task<Suggestion | undefined> {
  const { rules, startState, state } = record;
  const moves = yield* currentPlan(record);
  // The engine has the last word on every plan.
  const states = replay(rules, seenPart(state, startState.pass), moves);
  return states && moves.length ? explain({ rules, moves, states }) : undefined;
}

/** Advises a move from what the player has seen, or gives up with undefined. */
export async function suggest(game: GameRecord, options?: SuggestOptions): Promise<Suggestion | undefined> {
  options ??= {};
  checkOptions(options, ['signal']);
  const { rules, startState, moves, state } = game;
  return runInSlices(untilAborted(advise({ rules, startState, moves: [...moves], state }), options.signal));
}
