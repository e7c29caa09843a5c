import type { Rules, State } from '@napoleon-solitaire/engine';
import { playOut } from '../src/hints/play-out.ts';
import type { HintPlayer } from '../src/hints/player.ts';
import type { Task } from '../src/support/pacing.ts';

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Where a player's plans lead from the start of a game. */
export const endOfPlay = (rules: Rules, start: State, player: HintPlayer): State =>
  finish(playOut(rules, start, start.pass, player)).end;
