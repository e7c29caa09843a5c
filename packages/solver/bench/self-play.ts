import { applyMove, type Rules, type State } from '@napoleon-solitaire/engine';
import { plan } from '../src/hints/plan.ts';
import type { HintPlayer } from '../src/hints/player.ts';
import { seenPart } from '../src/hints/seen.ts';
import type { Task } from '../src/support/pacing.ts';

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Where a player's plans lead. With the usual player, that is where `suggest` leads, only sooner. */
export function playOut(rules: Rules, start: State, player: HintPlayer): State {
  for (let state = start; ;) {
    const moves = finish(plan(rules, seenPart(state, start.pass), start.pass, player));
    if (!moves.length) return state;
    for (const move of moves) state = applyMove(rules, state, move);
  }
}
