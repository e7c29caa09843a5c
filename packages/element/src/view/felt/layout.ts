import type { Card, Column, State } from '@napoleon-solitaire/engine';
import { isColumn, isWaste, type Pile, pileContents, pileVersion } from '@napoleon-solitaire/engine/internal';
import { type Arrangement, BUTTON_SIZE, type Point } from './arrangement.ts';

export interface PlacedCard extends Point {
  readonly card: Card;
  readonly faceUp: boolean;
  /** Set on a card that the player has just let go, which travels above the others. */
  readonly carried?: boolean;
}

export interface PlacedPile extends Point {
  readonly cards: readonly PlacedCard[];
  /** Whether the column is too tight to read. It then leaves room below for a button that spreads it. */
  readonly tight: boolean;
  /** The `pileVersion` that it was laid out from. */
  readonly version: unknown;
}

/** Where every card is, in pixels from the table's top left corner. */
export type Layout = ReadonlyMap<Pile, PlacedPile>;

/** The distance from each face-down card, and from each face-up one, to the next. */
function columnSteps(
  { card, strip, large }: Arrangement,
  { cards, hidden }: Column,
  room: number,
): { faceDown: number; faceUp: number; tight: boolean } {
  const covered = Math.max(0, cards.length - hidden - 1);
  // Where there is room, a finger gets a little more of each card than the eye needs.
  const comfortable = Math.max(strip * 1.08, large ? Math.min(24, card.width * 0.85) : 0);
  const [widest, narrowest] = [card.width * (large ? 0.2 : 0.13), card.width * 0.08];
  const tight = hidden * narrowest + covered * strip > room + 1;
  const usable = Math.max(0, tight ? room - BUTTON_SIZE - 2 : room);
  const leftForEachHidden = hidden ? (usable - covered * comfortable) / hidden : 0;
  const faceDown = Math.min(
    Math.max(narrowest, Math.min(widest, leftForEachHidden)),
    usable / Math.max(1, hidden + covered),
  );
  return {
    faceDown,
    faceUp: covered ? Math.min(comfortable, (usable - hidden * faceDown) / covered) : 0,
    tight,
  };
}

/** Piles that are the same as in `other`, a layout of the same arrangement, are shared with it. */
export function layOut(arrangement: Arrangement, state: State, other?: Layout): Layout {
  const { anchors, fan, bottom, card: size } = arrangement;
  const layout = new Map(other);
  anchors.forEach(({ x, y }, pile) => {
    const version = pileVersion(state, pile);
    if (version === other?.get(pile)!.version) return;
    const contents = pileContents(state, pile);
    const { cards, hidden } = contents;
    const steps = isColumn(pile) ? columnSteps(arrangement, contents, bottom - y - size.height) : undefined;
    const placed = cards.map((card, index) => {
      const beneath = isWaste(pile) ? Math.min(2, cards.length - 1 - index) : 0;
      const drop = steps
        ? Math.min(index, hidden) * steps.faceDown + Math.max(0, index - hidden) * steps.faceUp
        : 0;
      return { card, faceUp: index >= hidden, x: x + beneath * fan.x, y: y + beneath * fan.y + drop };
    });
    layout.set(pile, { x, y, cards: placed, tight: !!steps?.tight, version });
  });
  return layout;
}
