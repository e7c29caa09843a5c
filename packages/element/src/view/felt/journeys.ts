import type { Spot } from '../../core/game/spot.ts';
import type { Layout, PlacedCard } from './layout.ts';

/** A card in one layout: its place in a pile, and where that lies. */
export interface Stop extends Spot {
  readonly at: PlacedCard;
}

/** One card's movement between two layouts. */
export interface Leg {
  /** Which pair of layouts, from 0. */
  readonly step: number;
  readonly from: Stop;
  readonly to: Stop;
}

/** The cards that moved or turned between two layouts. Twins are alike, so any that left its pile will do. */
function legsBetween(before: Layout, after: Layout, step: number): Leg[] {
  const legs: Leg[] = [];
  const departed: Stop[] = [];
  const arrived: Stop[] = [];
  before.forEach(({ cards }, pile) => {
    const now = after.get(pile)!.cards;
    if (now === cards) return;
    // Cards count as kept from the bottom of the pile up to the first difference.
    let kept = true;
    for (let index = 0; cards[index] ?? now[index]; index++) {
      const [was, at] = [cards[index], now[index]];
      kept &&= was?.card === at?.card;
      if (!kept) {
        if (was) departed.push({ pile, index, at: was });
        if (at) arrived.push({ pile, index, at });
      } else if (was!.x !== at!.x || was!.y !== at!.y || was!.faceUp !== at!.faceUp) {
        legs.push({ step, from: { pile, index, at: was! }, to: { pile, index, at: at! } });
      }
    }
  });
  for (const to of arrived) {
    const from = departed.splice(
      departed.findLastIndex(({ at }) => at.card === to.at.card),
      1,
    )[0]!;
    legs.push({ step, from, to });
  }
  return legs;
}

/** How each card that moved or turned came to its place in the last layout: its legs, the last one first. */
export function journeys(layouts: readonly Layout[]): Leg[][] {
  const all: Leg[][] = [];
  for (let step = layouts.length - 2; step >= 0; step--) {
    for (const leg of legsBetween(layouts[step]!, layouts[step + 1]!, step)) {
      const later = all.find((legs) => {
        const { from, step: next } = legs.at(-1)!;
        return next > step && from.pile === leg.to.pile && from.index === leg.to.index;
      });
      if (later) later.push(leg);
      else all.push([leg]);
    }
  }
  return all;
}
