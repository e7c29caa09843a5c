// What a player can tell by counting the cards in view.
import {
  canBuild,
  type Card,
  foundationSuit,
  orderedPack,
  rankOf,
  type Rules,
  type State,
  suitOf,
} from '@napoleon-solitaire/engine';

export const bankedCopies = (state: State, card: Card): number =>
  state.foundations.filter(
    (height, slot) => foundationSuit(state, slot) === suitOf(card) && height >= rankOf(card),
  ).length;

/** The cards that could be built on a host, and are not all banked. */
export const guestsInPlay = (rules: Rules, state: State, host: Card): Card[] =>
  orderedPack(1).filter((card) => canBuild(rules, card, host) && bankedCopies(state, card) < rules.decks);

/** Those of them that have a copy in the stock or the waste, or face down. */
export function guestsToCome(rules: Rules, seen: State, host: Card): Card[] {
  const inColumns = seen.columns.flatMap(({ cards }) => cards);
  return guestsInPlay(rules, seen, host).filter(
    (card) => bankedCopies(seen, card) + inColumns.filter((other) => other === card).length < rules.decks,
  );
}
