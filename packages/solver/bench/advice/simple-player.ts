// A player that goes by rules of thumb. It judges each move by itself, and tries none out.
import {
  applyMove,
  DRAW,
  isColumn,
  isFoundation,
  type Move,
  refusal,
  type Rules,
  slotFor,
  type State,
} from '@napoleon-solitaire/engine';
import { seenPart } from '../../src/hints/seen.ts';
import { positionKey } from '../../src/lines/replay.ts';
import { hashInteger } from '../../src/support/integers.ts';
import { type Choice, choicesIn, emptiesColumn, fillsSpace } from './choices.ts';

/** How much more, or less, a player with this habit likes a move. */
export type Habit = (choice: Choice) => number;

/** The liking for a move that is plainly of use. A move is made only if it is liked more than 0. */
export const USEFUL = 10;

/** A player who is still shuffling cards about after so many moves gives up. */
const MOST_MOVES = 600;

/** Casual play: bank what can be banked, and else put any loose card anywhere that it goes. */
function casualLiking(choice: Choice): number {
  const { state, from, to, left, isBuilt } = choice;
  if (isFoundation(to)) return 2 * USEFUL;
  if (!isColumn(from)) return isFoundation(from) ? -USEFUL : USEFUL;
  if (isBuilt) return slotFor(state, left.at(-1)!) >= 0 ? USEFUL : 0;
  return emptiesColumn(choice) && fillsSpace(choice) ? -Infinity : USEFUL;
}

/** Where a game ends. Between moves that are liked equally, a hash of the turn decides. */
export function playByHabit(rules: Rules, start: State, habits: readonly Habit[]): State {
  const visited = new Set<string>();
  for (let state = start; ;) {
    visited.add(positionKey(state));
    const canDraw = !refusal(rules, state, DRAW);
    const liked = choicesIn(rules, seenPart(state, start.pass))
      .map((choice, index) => {
        const casual = casualLiking(choice);
        const liking = habits.reduce((sum, habit) => sum + habit(choice), casual);
        return { choice, casual, liking, luck: hashInteger(256 * visited.size + index) };
      })
      // With nothing left to draw, a move that a habit warns against is better than giving up.
      .filter(({ casual, liking }) => liking > 0 || (!canDraw && casual > 0))
      .sort((a, b) => b.liking - a.liking || b.luck - a.luck);
    const isNew = (move: Move): boolean => !visited.has(positionKey(applyMove(rules, state, move)));
    const move = liked.find(({ choice }) => isNew(choice))?.choice ?? (canDraw ? DRAW : undefined);
    if (!move || visited.size > MOST_MOVES) return state;
    state = applyMove(rules, state, move);
  }
}
