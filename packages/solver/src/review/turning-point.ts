import { MAX_MOVES, type Rules, type State } from '@napoleon-solitaire/engine';
import { decide } from '../decide.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import type { Review } from './answer.ts';

const FIRST_EFFORT = 2000;
const EFFORT_GROWTH = 3;

/** Closes in on the losing move from both sides. A probe that runs out moves neither side. */
export function* findLosingMove(rules: Rules, states: readonly State[], budget: Budget): Task<Review> {
  let known: Review = {};
  let won = -1;
  let lost = states.length;
  for (let effort = FIRST_EFFORT; lost - won > 1 && budget.nodesLeft; effort *= EFFORT_GROWTH) {
    const undecided: number[] = [];
    while (budget.nodesLeft) {
      const open = undecided.filter((at) => at > won && at < lost);
      const [low, high] =
        lost - Math.max(won, ...open) > 1 ? [Math.max(won, ...open), lost] : [won, Math.min(lost, ...open)];
      if (high - low < 2) break;
      const at = high === states.length ? high - 1 : (low + high) >> 1;
      const result = yield* budget.spend(effort, decide(rules, states[at]!, MAX_MOVES - at, budget));
      if (result.verdict === 'unknown') undecided.push(at);
      else if (result.verdict === 'winnable')
        known = { ...known, lastWinnable: (won = at), moves: result.moves };
      else
        known = {
          ...known,
          firstLost: (lost = at),
          reason: result.reason,
          code: result.code,
          params: result.params,
        };
    }
  }
  return known;
}
