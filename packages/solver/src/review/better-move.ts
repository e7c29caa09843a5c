import {
  applyMove,
  isDraw,
  isFoundation,
  isTakeBack,
  legalMoves,
  type Move,
  parseMove,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import { decide } from '../decide.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { findWayBack, lineAfter } from './neighbours.ts';

/** The positions to look at after each move that might be a better one. */
const EFFORT = 5000;

/** Whether a move gets on with the game: it draws, banks a card, or changes something for good. */
const isPurposeful = (rules: Rules, state: State, move: Move): boolean =>
  isDraw(move) || isFoundation(move.to) || (!isTakeBack(move.from) && !findWayBack(rules, state, move));

/**
 * A win that starts with a move whose point a player can see, if one is found. Otherwise the given win: a
 * shuffle or a take-back may be just what the position needs.
 */
export function* startWithPurpose(
  rules: Rules,
  state: State,
  line: readonly Move[],
  movesLeft: number,
  budget: Budget,
): Task<readonly Move[]> {
  if (isPurposeful(rules, state, line[0]!)) return line;
  const candidates = legalMoves(rules, state).filter((move) => isPurposeful(rules, state, move));
  for (const move of candidates) {
    const rest = lineAfter(rules, state, move, line);
    if (rest && rest.length < movesLeft) return [move, ...rest];
    yield;
  }
  for (const move of candidates) {
    if (!budget.nodesLeft) break;
    const result = yield* budget.spend(
      EFFORT,
      decide(rules, applyMove(rules, state, move), movesLeft - 1, budget),
    );
    if (result.verdict === 'winnable') return [move, ...result.moves.map(parseMove)];
  }
  return line;
}
