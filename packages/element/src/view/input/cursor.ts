import { hasPile, isColumn, isStock, type Pile, type State, STOCK } from '@napoleon-solitaire/engine';
import { type Spot, topSpot, WHOLE_PILE } from '../../core/game/spot.ts';
import type { Arrangement, Point } from '../felt/arrangement.ts';

/** The card that the keyboard is on. After any move it is on the top card of its pile. */
export class Cursor {
  #pile: Pile = STOCK;
  /** How many cards below the top one it was put, and in which state. */
  #depth = 0;
  #state?: State;

  spot(state: State): Spot {
    if (!hasPile(state, this.#pile)) this.#pile = STOCK;
    // The stock is one button, however many cards it holds.
    if (isStock(this.#pile)) return { pile: STOCK, index: WHOLE_PILE };
    const { pile, index } = topSpot(state, this.#pile);
    return { pile, index: index - (state === this.#state ? this.#depth : 0) };
  }

  /** Goes to a card of a column, or else to the top of the pile. */
  goTo(state: State, pile: Pile, index?: number): void {
    if (!hasPile(state, pile)) return;
    this.#pile = pile;
    this.#state = state;
    this.#depth = isColumn(pile) && index !== undefined ? topSpot(state, pile).index - index : 0;
  }

  /** Goes to the next or previous of the piles, round in a ring. */
  cycle(state: State, piles: readonly Pile[], by: 1 | -1): void {
    const at = piles.indexOf(this.#pile);
    this.goTo(state, piles.at((at < 0 && by < 0 ? -1 : at + by) % piles.length)!);
  }

  /** Goes up or down a column, and off its end to the next pile that way. */
  climb(state: State, arrangement: Arrangement, by: 1 | -1): void {
    const { pile, index } = this.spot(state);
    const next = index + by;
    if (isColumn(pile) && next >= 0 && next <= topSpot(state, pile).index)
      return this.goTo(state, pile, next);
    const neighbour = pileBeyond(arrangement, pile, by);
    if (neighbour !== undefined) this.goTo(state, neighbour);
  }
}

/**
 * The nearest pile straight above or below. Failing that, up from a column and down from any other pile lead to the
 * nearest pile of the other kind, wherever it lies.
 */
function pileBeyond({ anchors, card }: Arrangement, from: Pile, by: 1 | -1): Pile | undefined {
  const across = (pile: Pile): number => Math.abs(anchors.get(pile)!.x - anchors.get(from)!.x);
  const ahead = (pile: Pile): number => by * (anchors.get(pile)!.y - anchors.get(from)!.y);
  const piles = [...anchors.keys()].sort((a, b) => across(a) - across(b) || ahead(a) - ahead(b));
  const inLine = piles.find((pile) => ahead(pile) > 0 && across(pile) < card.width);
  if (inLine !== undefined || isColumn(from) === by > 0) return inLine;
  return piles.find((pile) => isColumn(pile) !== isColumn(from));
}

/** The piles as the eye meets them: stock, waste and foundations from left to right, then the columns. */
export function readingOrder(state: State, anchors: ReadonlyMap<Pile, Point>): Pile[] {
  const upper = [...anchors].filter(([pile]) => !isColumn(pile)).sort(([, a], [, b]) => a.x - b.x);
  return [...upper.map(([pile]) => pile), ...state.columns.keys()];
}
