import type { Move, Rules, State } from '@napoleon-solitaire/engine';
import { playLine } from '../lines/replay.ts';
import type { Task } from '../support/pacing.ts';
import { Effort } from './effort.ts';
import { plan, PLAN_EFFORT } from './plan.ts';
import type { HintPlayer } from './player.ts';
import { seenPart } from './seen.ts';

export interface PlayOut {
  readonly moves: Move[];
  readonly end: State;
}

/** A player's next plan. It looks only at the cards that have been seen. */
export const nextPlan = (
  rules: Rules,
  state: State,
  firstPass: number,
  player: HintPlayer,
  effort: Effort,
): Task<Move[]> =>
  plan(rules, seenPart(state, firstPass), firstPass, player, effort.part(player.effort ?? PLAN_EFFORT));

/** Follows a player's plans until it wins or gives up. With the usual player, that is where `suggest` leads. */
export function* playOut(
  rules: Rules,
  start: State,
  firstPass: number,
  player: HintPlayer,
  effort = new Effort(Infinity),
): Task<PlayOut> {
  const moves: Move[] = [];
  for (let end = start; ;) {
    const next = yield* nextPlan(rules, end, firstPass, player, effort);
    if (!next.length) return { moves, end };
    moves.push(...next);
    end = playLine(rules, end, next);
    yield;
  }
}
