// The chance at each move of a game, and how much of each fall was the player's doing.
import { applyMove, type Card, type GameRecord, parseMove, type State } from '@napoleon-solitaire/engine';
import type { BadCard } from '../answers.ts';
import { chanceOf, estimate, isSmall, networkFor } from '../chance/estimate.ts';
import { seenPart } from '../hints/seen.ts';
import { BLANK } from '../position/card-codes.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { findWayBack } from './neighbours.ts';

export interface Chart {
  readonly chances: number[];
  /** The worst first. */
  readonly badLuck: BadCard[];
  /** The decisions that seem to have cost something, the costliest first. Only play-outs can tell. */
  readonly suspects: number[];
}

/** A decision that seems to cost less is not played out. */
export const LEAST_SUSPECT_COST = 0.03;
const LEAST_BAD_LUCK = 0.1;

/** The card that a move has just shown for the first time, if it has. `blind` is where it leads, with that card blank. */
function cardShown(blind: State, after: State): Card | undefined {
  const topsOf = ({ waste, columns }: State): (Card | undefined)[] => [
    waste.at(-1),
    ...columns.map(({ cards }) => cards.at(-1)),
  ];
  return topsOf(after)[topsOf(blind).indexOf(BLANK)];
}

const costliestFirst = <Item extends { cost: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.cost - a.cost);

/** Undefined under rules that have no network, or if time runs out. */
export function* chartGame(
  { rules, startState, moves }: GameRecord,
  budget: Budget,
): Task<Chart | undefined> {
  const network = networkFor(rules);
  if (!network) return undefined;
  const firstPass = startState.pass;
  const chances = [yield* chanceOf(rules, startState, firstPass)];
  const badCards: BadCard[] = [];
  const suspects: { at: number; cost: number }[] = [];
  let before = startState;
  for (const [at, text] of moves.entries()) {
    if (budget.isOutOfTime) return undefined;
    const move = parseMove(text);
    const after = applyMove(rules, before, move);
    const chance = yield* chanceOf(rules, after, firstPass);
    const blind = applyMove(rules, seenPart(before, firstPass), move);
    // In a small ending the chances are not the network's, so they cannot be set against its estimate.
    const card = isSmall(before) ? undefined : cardShown(blind, after);
    const expected = card ? yield* estimate(rules, blind, network) : chance;
    const cost = chances[at]! - expected;
    if (cost >= LEAST_SUSPECT_COST && !findWayBack(rules, before, move)) suspects.push({ at, cost });
    const luck = Math.min(expected, chances[at]!) - chance;
    if (card && luck >= LEAST_BAD_LUCK) badCards.push({ at, card, cost: luck });
    chances.push(chance);
    before = after;
    yield;
  }
  return {
    chances,
    badLuck: costliestFirst(badCards),
    suspects: costliestFirst(suspects).map(({ at }) => at),
  };
}
