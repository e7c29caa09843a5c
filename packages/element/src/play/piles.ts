import {
  type Card,
  type Column,
  foundationSuit,
  slotFor,
  type State,
  suitUpTo,
  type Target,
} from '@napoleon-solitaire/engine';

/** A pile's name in `data-pile`: `s`, `w`, `f1`…, `1`…. */
export type PileId = string;

/** A card's place, counted from the bottom of its pile. -1 is the pile itself, when empty. */
export interface Spot {
  readonly pile: PileId;
  readonly index: number;
}

export const columnPile = (column: number): PileId => String(column + 1);
export const foundationPile = (slot: number): PileId => `f${slot + 1}`;
export const columnIndex = (pile: PileId): number | undefined =>
  Number(pile) ? Number(pile) - 1 : undefined;
export const foundationSlot = (pile: PileId): number | undefined =>
  pile.startsWith('f') ? Number(pile.slice(1)) - 1 : undefined;

/** The part of a state that holds a pile. States share it for as long as no move touches the pile. */
export function pileSource(state: State, pile: PileId): readonly Card[] | Column | number {
  if (pile === 's') return state.stock;
  if (pile === 'w') return state.waste;
  return state.columns[columnIndex(pile)!] ?? state.foundations[foundationSlot(pile)!]!;
}

export function pileContents(state: State, pile: PileId): Column {
  if (pile === 's') return { cards: state.stock, hidden: state.stock.length };
  if (pile === 'w') return { cards: state.waste, hidden: 0 };
  const slot = foundationSlot(pile);
  if (slot === undefined) return state.columns[columnIndex(pile)!]!;
  return { cards: suitUpTo(state.foundations[slot]!, foundationSuit(state, slot)), hidden: 0 };
}

export const topSpot = (state: State, pile: PileId): Spot => ({
  pile,
  index: pileContents(state, pile).cards.length - 1,
});

/** What a move to this pile is a move to. The stock and the waste take nothing. */
export const targetOf = (pile: PileId): Target | undefined =>
  pile.startsWith('f') ? 'f' : columnIndex(pile);

export const targetPile = (state: State, to: Target, card: Card): PileId =>
  to === 'f' ? foundationPile(slotFor(state, card)) : columnPile(to);
