import { applyMove, type Move, type Rules, type State } from '@napoleon-solitaire/engine';
import type { Task } from '../support/pacing.ts';
import { Effort } from './effort.ts';
import { plan, PLAN_EFFORT } from './plan.ts';
import type { HintPlayer } from './player.ts';
import { seenPart } from './seen.ts';

export interface PlayOut {
  readonly moves: Move[];
  readonly end: State;
}

/**
 * Follows a player's plans until it wins or gives up, or the effort is spent. With the usual player, that is
 * where `suggest` leads, only sooner.
 */
export function* playOut(
  rules: Rules,
  start: State,
  firstPass: number,
  player: HintPlayer,
  effort = new Effort(Infinity),
): Task<PlayOut> {
  const moves: Move[] = [];
  for (let end = start; ;) {
    const next = yield* plan(rules, seenPart(end, firstPass), firstPass, player, effort.part(PLAN_EFFORT));
    if (!next.length) return { moves, end };
    moves.push(...next);
    for (const move of next) end = applyMove(rules, end, move);
    yield;
  }
}
