// The best that fair play can do in a small ending, found with the engine alone.
import { applyMove, isWon, legalMoves } from '@napoleon-solitaire/engine';
import { replaceUnseen, seenPart, unseenCards } from '../src/hints/seen.ts';
import { shapeOf } from './support.ts';

const ordersOf = (cards) =>
  cards.length < 2
    ? [cards]
    : [...new Set(cards)].flatMap((card) =>
        ordersOf(cards.toSpliced(cards.indexOf(card), 1)).map((rest) => [card, ...rest]),
      );

/** Every way in which the unseen cards may lie, on the first pass. All are equally likely. */
export const everyGuess = (state) =>
  ordersOf(unseenCards(state, false)).map((order) => replaceUnseen(state, false, () => order.pop()));

/** How many of some guesses can be won by a player who cannot tell them apart until their cards show. */
export function mostWins(rules, guesses, known = new Map()) {
  const groups = Map.groupBy(guesses, (state) => JSON.stringify(seenPart(state, 1)));
  return [...groups.values()].reduce((sum, group) => sum + winsOfLookalikes(rules, group, known), 0);
}

function winsOfLookalikes(rules, start, known) {
  const keyOf = (group) => shapeOf(rules, seenPart(group[0], 1));
  const unseenIn = (group) => unseenCards(group[0], group[0].pass > 1).length;
  if (known.has(keyOf(start))) return known.get(keyOf(start));
  const reached = new Map([[keyOf(start), start]]);
  let most = 0;
  for (const group of reached.values()) {
    if (isWon(group[0])) most = group.length;
    if (most === group.length) break;
    for (const move of legalMoves(rules, group[0])) {
      const next = group.map((state) => applyMove(rules, state, move));
      if (unseenIn(next) < unseenIn(group)) most = Math.max(most, mostWins(rules, next, known));
      else if (!reached.has(keyOf(next))) reached.set(keyOf(next), next);
    }
  }
  known.set(keyOf(start), most);
  return most;
}
