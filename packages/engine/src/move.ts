import type { Card } from './cards.ts';
import { formatPile, isFoundation, pileContents, type Source, STOCK, type Target } from './piles.ts';
import type { State } from './state.ts';

export interface Transfer {
  readonly from: Source;
  readonly to: Target;
  readonly count: number;
}

/** `s` draws, or turns the waste over. */
export type Move = 's' | Transfer;

/** A draw is written as the stock's name. */
export const DRAW = STOCK;

export const isDraw = (move: Move): move is typeof DRAW => move === DRAW;

export const isTakeBack = (from: Source): from is Card => isFoundation(from);

export function formatMove(move: Move): string {
  if (isDraw(move)) return move;
  const { from, to, count } = move;
  const source = isTakeBack(from) ? `f${from}` : formatPile(from);
  return `${source}-${formatPile(to)}${count > 1 ? `x${count}` : ''}`;
}

/** The cards at a source, bottom to top. A foundation offers only the one that it shows. */
export const cardsAt = (state: State, from: Source): readonly Card[] =>
  isTakeBack(from) ? [from] : pileContents(state, from).cards;

/** The cards that a transfer lifts, bottom to top. */
export const liftedCards = (state: State, from: Source, count: number): readonly Card[] =>
  cardsAt(state, from).slice(-count);
