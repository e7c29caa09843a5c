import { ACE, type Card, makeCard, rankOf, suitOf, SUITS } from '../cards.ts';
import { canBuild } from '../legality.ts';
import type { Transfer } from '../move.ts';
import { ANY_FOUNDATION, isColumn, isWaste, type Source, WASTE } from '../piles.ts';
import { hasPassAfter, type Rules } from '../rules.ts';
import { classicSettings, covers, type Scope } from '../scope.ts';
import { slotFor, type State } from '../state.ts';

/**
 * Proof: banking a safe card loses nothing. It is written out in docs/auto-banking.md. Assumes that foundations climb
 * in suit from the Ace, and that a card in a column is of use only as the host of a card one rank lower.
 */
export const safeBankingScope: Scope = { ...classicSettings };

/** Every move that banks a card, with the card. */
export function bankingMoves(state: State): { move: Transfer; card: Card }[] {
  const moves: { move: Transfer; card: Card }[] = [];
  const offer = (card: Card | undefined, from: Source): void => {
    if (card && slotFor(state, card) >= 0) moves.push({ card, move: { from, to: ANY_FOUNDATION, count: 1 } });
  };
  state.columns.forEach(({ cards }, column) => offer(cards.at(-1), column));
  offer(state.waste.at(-1), WASTE);
  return moves;
}

/** The height of the lowest foundation of a card's suit, which is the last. */
const bankedUpTo = ({ decks }: Rules, state: State, card: Card): number =>
  state.foundations[(SUITS.indexOf(suitOf(card)) + 1) * decks - 1]!;

/** Whether each copy of the card has a foundation waiting, so that banking one takes no other's place. */
export const hasFoundationForEachCopy = (rules: Rules, state: State, card: Card): boolean =>
  bankedUpTo(rules, state, card) >= rankOf(card) - 1;

/**
 * Tells which cards are spare: each copy has a foundation waiting, and no card needs it as a host.
 * The proof that banking one loses nothing is in docs/auto-banking.md.
 */
function spareTest(rules: Rules, state: State): (card: Card) => boolean {
  const isGone = (card: Card): boolean => !rules.takeBack && bankedUpTo(rules, state, card) >= rankOf(card);
  const known = new Map<Card, boolean>();

  const isSpare = (card: Card): boolean => {
    const rank = rankOf(card);
    if (rank === ACE) return true;
    if (!known.has(card)) {
      // The cards that could be put on this one.
      const guests = SUITS.map((suit) => makeCard(rank - 1, suit)).filter((c) => canBuild(rules, c, card));
      known.set(
        card,
        hasFoundationForEachCopy(rules, state, card) && guests.every((c) => isGone(c) || isSpare(c)),
      );
    }
    return known.get(card)!;
  };
  return isSpare;
}

/** Whether taking a card from here could change which cards the stock and the waste give later. */
export function disturbsStock(rules: Rules, state: State, { from }: Transfer): boolean {
  const others = state.stock.length + state.waste.length - (isWaste(from) ? 1 : 0);
  if (!others) return false;
  if (isColumn(from)) return rules.spaces === 'auto' && state.columns[from]!.cards.length === 1;
  return rules.spaces === 'auto' || (rules.draw > 1 && hasPassAfter(rules, state.pass));
}

/** The banking moves that cannot turn a winnable position into a lost one. Goes by face-up cards alone. */
export function safeBankingMoves(rules: Rules, state: State): { move: Transfer; card: Card }[] {
  if (!covers(safeBankingScope, rules)) return [];
  const isSpare = spareTest(rules, state);
  return bankingMoves(state).filter(({ move, card }) => isSpare(card) && !disturbsStock(rules, state, move));
}
