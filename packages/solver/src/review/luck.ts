import {
  applyMove,
  type Card,
  MAX_MOVES,
  type Move,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import type { Luck } from '../answers.ts';
import { decide } from '../decide.ts';
import { replaceUnseen, unseenCards } from '../hints/seen.ts';
import type { Budget } from '../support/budget.ts';
import { hashInteger } from '../support/integers.ts';
import type { Task } from '../support/pacing.ts';

const REARRANGEMENTS = 20;
/** The positions to look at after each move, in each rearrangement. */
const EFFORT = 30_000;
/** Fewer than this say too little. */
const FEWEST_TRIED = 6;
/** The share that may be left out. With more, those that are counted would only be the easy ones. */
const MOST_UNDECIDED = 1 / 4;

/** The position with its unseen cards shuffled, in the same way for the same seed. */
export function rearrange(state: State, stockIsSeen: boolean, seed: number): State {
  const unseen = unseenCards(state, stockIsSeen);
  const pick = (): Card =>
    unseen.splice((hashInteger(256 * seed + unseen.length) >>> 0) % unseen.length, 1)[0]!;
  return replaceUnseen(state, stockIsSeen, pick);
}

/**
 * Solves the played move and the better one over rearrangements of the cards that the player had not seen.
 * A rearrangement counts only if it is decided for both.
 */
export function* measureLuck(
  rules: Rules,
  state: State,
  stockIsSeen: boolean,
  moves: readonly [played: Move, better: Move],
  budget: Budget,
): Task<Luck | undefined> {
  if (new Set(unseenCards(state, stockIsSeen)).size < 2) return undefined;
  const luck = { tried: 0, played: 0, better: 0 };
  let undecided = 0;
  for (let seed = 1; seed <= REARRANGEMENTS && undecided <= REARRANGEMENTS * MOST_UNDECIDED; seed++) {
    const sample = rearrange(state, stockIsSeen, seed);
    const wins: number[] = [];
    for (const move of moves) {
      const { verdict } = yield* budget.spend(
        EFFORT,
        decide(rules, applyMove(rules, sample, move), MAX_MOVES, budget),
      );
      if (verdict === 'unknown') break;
      wins.push(Number(verdict === 'winnable'));
    }
    if (wins.length === moves.length) {
      luck.tried++;
      luck.played += wins[0]!;
      luck.better += wins[1]!;
    } else undecided++;
    if (!budget.nodesLeft) break;
  }
  return luck.tried >= FEWEST_TRIED && undecided <= (luck.tried + undecided) * MOST_UNDECIDED
    ? luck
    : undefined;
}
