import type { Card } from './cards.ts';
import type { State } from './state.ts';

/** A column (counted from 0), the waste, or the foundation that shows a card. */
export type Source = number | 'w' | Card;
/** A column (counted from 0), or whichever foundation fits. */
export type Target = number | 'f';

export interface Transfer {
  readonly from: Source;
  readonly to: Target;
  readonly count: number;
}

/** `s` draws, or turns the waste over. */
export type Move = 's' | Transfer;

export const isTakeBack = (from: Source): from is Card => typeof from === 'string' && from !== 'w';

export function formatMove(move: Move): string {
  if (move === 's') return move;
  const { from, to, count } = move;
  const pile = (name: number | string): number | string => (typeof name === 'number' ? name + 1 : name);
  return `${isTakeBack(from) ? 'f' : ''}${pile(from)}-${pile(to)}${count > 1 ? `x${count}` : ''}`;
}

/** The cards at a source, bottom to top. A foundation offers only the one that it shows. */
export function cardsAt(state: State, from: Source): readonly Card[] {
  if (isTakeBack(from)) return [from];
  return from === 'w' ? state.waste : state.columns[from]!.cards;
}

/** The cards that a transfer lifts, bottom to top. */
export const liftedCards = (state: State, from: Source, count: number): readonly Card[] =>
  cardsAt(state, from).slice(-count);
