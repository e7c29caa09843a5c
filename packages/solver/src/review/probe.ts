import { formatMove, type GameRecord, MAX_MOVES, type Move, parseMove } from '@napoleon-solitaire/engine';
import type { Review } from '../answers.ts';
import { decide } from '../decide.ts';
import { replay } from '../lines/replay.ts';
import type { Notes } from '../search/lanes.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { findWayBack, lineAfter } from './neighbours.ts';

/** What is known of a game's last win and first loss. */
export type Bounds = Pick<Review, 'lastWinnable' | 'moves' | 'firstLost' | 'reason' | 'code' | 'params'>;

/** Each review has its own copy of the game, so it starts with no notes, and they go when it does. */
const notesOn = new WeakMap<GameRecord, Notes>();

/** Decides the position after so many moves. Then it carries a win forward, or a loss back, as far as needs no search. */
export function* probe(game: GameRecord, at: number, seed: number, budget: Budget): Task<Bounds> {
  const { rules } = game;
  const played = game.moves.map(parseMove);
  const states = replay(rules, game.startState, played)!;
  const notes = Object.assign(notesOn.get(game) ?? {}, { firstSeed: seed });
  notesOn.set(game, notes);
  const result = yield* decide(rules, states[at]!, MAX_MOVES - at, budget, notes);
  if (result.verdict === 'unknown') return {};
  if (result.verdict === 'unwinnable') {
    for (; at && !budget.isOutOfTime && findWayBack(rules, states[at - 1]!, played[at - 1]!); at--) yield;
    return { firstLost: at, reason: result.reason, code: result.code, params: result.params };
  }
  let line = result.moves.map(parseMove);
  for (; at < played.length && !budget.isOutOfTime; at++) {
    const back = findWayBack(rules, states[at]!, played[at]!);
    const next: Move[] | undefined =
      lineAfter(rules, states[at]!, played[at]!, line) ?? (back && [back, ...line]);
    if (!next || at + 1 + next.length > MAX_MOVES) break;
    line = next;
    yield;
  }
  return { lastWinnable: at, moves: line.map(formatMove) };
}
