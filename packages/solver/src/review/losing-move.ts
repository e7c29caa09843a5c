import {
  formatMove,
  MAX_MOVES,
  type Move,
  parseMove,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import type { Review } from '../answers.ts';
import { decide } from '../decide.ts';
import type { Notes } from '../search/lanes.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { findWayBack, lineAfter } from './neighbours.ts';

/** The positions that a probe may look at in the first round, and how that grows from round to round. */
const FIRST_EFFORT = 2500;
const EFFORT_GROWTH = 3;

/**
 * Where to probe next, between the last win and the first loss. The undecided probes of this round split that
 * stretch, and only its two ends are worth halving: the middle is likely to be as hard.
 */
function nextProbe(won: number, lost: number, undecided: readonly number[]): number | undefined {
  const open = undecided.filter((at) => at > won && at < lost);
  const latest = Math.max(won, ...open);
  const earliest = Math.min(lost, ...open);
  if (lost - latest > 1) return (latest + lost) >> 1;
  return earliest - won > 1 ? (won + earliest) >> 1 : undefined;
}

/**
 * Closes in on the losing move from both sides, with more effort in each round. A probe that runs out moves
 * neither side. `states` has the start, and the position after each move played.
 */
export function* findLosingMove(
  rules: Rules,
  states: readonly State[],
  played: readonly Move[],
  budget: Budget,
): Task<Review> {
  let win: Review = {};
  let loss: Review = {};
  const notes: Notes = {};
  let won = -1;
  let lost = states.length;

  /** Carries a win forward over the moves played, for as long as that needs no search. */
  function* noteWin(at: number, line: Move[] | undefined): Task<void> {
    for (; line && at + line.length <= MAX_MOVES; at++) {
      win = { lastWinnable: (won = at), moves: line.map(formatMove) };
      const move = played[at];
      if (!move || budget.isOutOfTime) return;
      const back = findWayBack(rules, states[at]!, move);
      line = lineAfter(rules, states[at]!, move, line) ?? (back && [back, ...line]);
      yield;
    }
  }

  function* probe(at: number, effort: number): Task<boolean> {
    const result = yield* budget.spend(effort, decide(rules, states[at]!, MAX_MOVES - at, budget, notes));
    if (result.verdict === 'unknown') return false;
    if (result.verdict === 'winnable') yield* noteWin(at, result.moves.map(parseMove));
    else {
      for (; at && !budget.isOutOfTime && findWayBack(rules, states[at - 1]!, played[at - 1]!); at--) yield;
      loss = { firstLost: (lost = at), reason: result.reason, code: result.code, params: result.params };
    }
    return true;
  }

  for (let effort = FIRST_EFFORT; lost - won > 1; effort *= EFFORT_GROWTH) {
    const undecided: number[] = [];
    let hasRunOut = false;
    // The end comes first: a game that can still be won needs no other probe.
    for (
      let at = lost === states.length ? lost - 1 : nextProbe(won, lost, undecided);
      at !== undefined;
      at = nextProbe(won, lost, undecided)
    ) {
      const { nodes } = budget;
      if (!(yield* probe(at, effort))) undecided.push(at);
      if (!budget.nodesLeft) return { ...win, ...loss };
      hasRunOut ||= budget.nodes - nodes >= effort;
    }
    // More effort is no help where the solver gives up for another reason.
    if (!hasRunOut) break;
  }
  return { ...win, ...loss };
}
