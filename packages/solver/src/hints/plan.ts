import { applyMove, type Move, refusal, type Rules, type State } from '@napoleon-solitaire/engine';
import { DRAW } from '@napoleon-solitaire/engine/internal';
import { replay } from '../lines/replay.ts';
import { knowsEveryMove } from '../moves/move-generator.ts';
import { FACE_DOWN } from '../position/card-codes.ts';
import { canPack, FIRST_COLUMN_FIELD } from '../position/packed-move.ts';
import type { PackedPosition } from '../position/packed-position.ts';
import { EMPTY_COLUMN } from '../position/stack-tree.ts';
import { weightsFor } from '../scoring/styles.ts';
import type { Weights } from '../scoring/weights.ts';
import { Search } from '../search/search.ts';
import type { Task } from '../support/pacing.ts';
import { drawsFreely, isTurningPoint } from './seen.ts';

/** A way of playing without seeing the hidden cards. */
export interface HintPlayer {
  readonly weights: Weights;
  /** How many more positions to look at after finding a new best. */
  readonly patience: number;
  /** The same, where no draw is left to fall back on. */
  readonly lastPatience: number;
}

/** The player whose moves are the hints. */
export const playerFor = (rules: Rules): HintPlayer => ({
  weights: weightsFor(rules, 'suggest'),
  patience: 300,
  lastPatience: 5000,
});

const PAUSE_EVERY = 16;
/** However well a search is going, it ends after this many times its patience. */
const MOST_PATIENCE = 10;
const MEMORY_LIMIT = 30 * 2 ** 20;
/** What a step of progress is worth: more than any difference in score. */
const PROGRESS_VALUE = 1e6;

function faceDownCount({ fields, stacks, columnsEnd }: PackedPosition): number {
  let count = 0;
  for (let field = FIRST_COLUMN_FIELD; field < columnsEnd; field++) {
    for (let stack = fields[field]!; stack !== EMPTY_COLUMN; stack = stacks.under(stack)) {
      if (stacks.top(stack) >= FACE_DOWN) count++;
    }
  }
  return count;
}

/**
 * Measures a position against how it stands now: 2 if a card has been turned up, 1 if one has left the stock
 * and waste or more are banked, and else 0. Plans that each score above 0 can never form a circle.
 */
function progressMeter(position: PackedPosition): () => number {
  const { undealt, banked } = position;
  const faceDown = faceDownCount(position);
  return () => {
    if (faceDown && faceDownCount(position) < faceDown) return 2;
    return position.undealt < undealt || position.banked > banked ? 1 : 0;
  };
}

/** The moves to the best position found, which the search then shows. */
function* bestLine(search: Search, start: State, patience: number, progress: () => number): Task<Move[]> {
  const { rules } = search.position;
  const movesAreSure = knowsEveryMove(rules);
  const isLegal = (node: number): boolean => movesAreSure || !!replay(rules, start, search.lineTo(node));
  let best = 1;
  let bestCost = Infinity;
  while (search.reached < Math.min(best + patience, MOST_PATIENCE * patience) && search.advance()) {
    const node = search.reached;
    if (search.position.isWon && isLegal(node)) return search.lineTo(node);
    const cost = search.cost - PROGRESS_VALUE * progress();
    if (cost < bestCost && isLegal(node)) [best, bestCost] = [node, cost];
    if (search.bytes > MEMORY_LIMIT) break;
    if (node % PAUSE_EVERY === 0) yield;
  }
  return search.lineTo(best);
}

/** Goes to the best position in sight and then draws. With no new card to draw, only progress will do. */
function* chooseLine(rules: Rules, seen: State, drawsAreFree: boolean, player: HintPlayer): Task<Move[]> {
  const { weights, patience, lastPatience } = player;
  const assumed: Rules = drawsAreFree ? { ...rules, passes: 'unlimited' } : rules;
  const search = new Search(assumed, seen, { weights, draws: drawsAreFree, staged: false });
  const { position } = search;
  if (position.canDraw && !drawsAreFree) {
    const line = yield* bestLine(search, seen, patience, () => 0);
    return position.canDraw ? [...line, DRAW] : line;
  }
  const progress = progressMeter(position);
  // With cards still to turn up there will be more plans, so a shorter look comes first.
  for (const effort of faceDownCount(position) ? [4 * patience, lastPatience] : [lastPatience]) {
    const line = yield* bestLine(search, seen, effort, progress);
    if (progress()) return line;
  }
  return [];
}

/**
 * The moves to play, up to the next turning point or until no way forward is seen. The engine has allowed
 * each of them. Unseen cards must be blank.
 */
export function* plan(rules: Rules, seen: State, firstPass: number, player: HintPlayer): Task<Move[]> {
  if (!canPack(seen)) return [];
  const moves: Move[] = [];
  for (let state = seen; ;) {
    const line = yield* chooseLine(rules, state, drawsFreely(rules, state, firstPass), player);
    if (!line.length) return moves;
    for (const move of line) {
      if (refusal(rules, state, move)) return moves;
      const before = state;
      state = applyMove(rules, state, move);
      moves.push(move);
      if (isTurningPoint(rules, before, state, firstPass)) return moves;
    }
    // Where the search only guesses what moves do, its progress may be none, and this might never end.
    if (!knowsEveryMove(rules)) return moves;
  }
}
