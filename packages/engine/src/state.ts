import { type Card, KING, makeCard, rankOf, type Suit, suitOf, SUITS } from './cards.ts';

export interface Column {
  /** Bottom to top. */
  readonly cards: readonly Card[];
  /** How many of the bottom cards are face down. */
  readonly hidden: number;
}

/** Where every card lies. A state is never changed: a move makes a new one that shares the untouched piles. */
export interface State {
  readonly columns: readonly Column[];
  /** The height of each foundation: those of clubs, then spades, hearts and diamonds, tallest first in a suit. */
  readonly foundations: readonly number[];
  readonly waste: readonly Card[];
  /** The last card is drawn next. */
  readonly stock: readonly Card[];
  /** The pass through the stock that is under way, from 1. */
  readonly pass: number;
}

/** A foundation's `slot` is its index in `State.foundations`. */
export const foundationSuit = (state: State, slot: number): Suit =>
  SUITS[Math.floor((slot * SUITS.length) / state.foundations.length)]!;

export function foundationTop(state: State, slot: number): Card | undefined {
  const height = state.foundations[slot];
  return height ? makeCard(height, foundationSuit(state, slot)) : undefined;
}

/** The foundation that would take the card, or -1. */
export function slotFor({ foundations }: State, card: Card): number {
  const decks = foundations.length / SUITS.length;
  const first = SUITS.indexOf(suitOf(card)) * decks;
  const slot = foundations.indexOf(rankOf(card) - 1, first);
  return slot < first + decks ? slot : -1;
}

/** The foundation that shows the card, or -1. Of two, the later, so that a take-back leaves the suit tallest first. */
export function slotShowing({ foundations }: State, card: Card): number {
  const decks = foundations.length / SUITS.length;
  const first = SUITS.indexOf(suitOf(card)) * decks;
  const slot = foundations.lastIndexOf(rankOf(card), first + decks - 1);
  return slot >= first ? slot : -1;
}

export const isWon = (state: State): boolean => state.foundations.every((height) => height === KING);

export const hiddenCount = (state: State): number =>
  state.columns.reduce((sum, column) => sum + column.hidden, 0);
