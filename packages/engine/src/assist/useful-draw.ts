import type { Card } from '../cards.ts';
import { dropRefusal } from '../legality.ts';
import { allTargets, WASTE } from '../piles.ts';
import type { Rules } from '../rules.ts';
import { classicSettings, covers, type Scope } from '../scope.ts';
import type { State } from '../state.ts';

/** Assumes that a draw turns cards onto the waste, and changes no other pile. */
const usefulDrawScope: Scope = { ...classicSettings };

/** A quick sign that a position is no dead end: drawing alone reaches a card that has a place. */
export function hasUsefulDraw(rules: Rules, state: State): boolean {
  if (!covers(usefulDrawScope, rules)) return false;
  const targets = allTargets(state);
  const comesUp = (index: number): boolean => (state.stock.length - index) % rules.draw === 0;
  const hasPlace = (card: Card): boolean =>
    targets.some((to) => !dropRefusal(rules, state, { from: WASTE, to, count: 1 }, card));
  return state.stock.some((card, index) => comesUp(index) && hasPlace(card));
}
