import { formatMove, type GameRecord } from '@napoleon-solitaire/engine';
import type { Suggestion } from './answers.ts';
import { currentPlan } from './hints/current-plan.ts';
import { explain } from './hints/explain.ts';
import { seenPart } from './hints/seen.ts';
import { replay } from './lines/replay.ts';
import { runInSlices, type Task } from './support/pacing.ts';

function* advise(record: GameRecord): Task<Suggestion | undefined> {
  const { rules, startState, state } = record;
  const moves = yield* currentPlan(record);
  // The engine has the last word on every plan.
  const states = replay(rules, seenPart(state, startState.pass), moves);
  if (!states || !moves[0]) return undefined;
  return { move: formatMove(moves[0]), ...explain(rules, moves, states) };
}

/** Advises a move from what the player has seen, or gives up with undefined. */
export async function suggest(game: GameRecord): Promise<Suggestion | undefined> {
  const { rules, startState, moves, state } = game;
  return runInSlices(advise({ rules, startState, moves: [...moves], state }));
}
