import type { Card } from '../cards.ts';
import { refusal } from '../legality.ts';
import { ANY_FOUNDATION, type Target, WASTE } from '../piles.ts';
import type { Rules } from '../rules.ts';
import type { State } from '../state.ts';

/** A quick sign that a position is no dead end: drawing alone reaches a card that has a place. */
export function hasUsefulDraw(rules: Rules, state: State): boolean {
  const targets: Target[] = [ANY_FOUNDATION, ...state.columns.keys()];
  const comesUp = (index: number): boolean => (state.stock.length - index) % rules.draw === 0;
  const hasPlace = (card: Card): boolean =>
    targets.some((to) => !refusal(rules, { ...state, waste: [card] }, { from: WASTE, to, count: 1 }));
  return state.stock.some((card, index) => comesUp(index) && hasPlace(card));
}
