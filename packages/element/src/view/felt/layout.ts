import {
  type Card,
  type Column,
  isColumn,
  isWaste,
  type Pile,
  pileContents,
  pileVersion,
  type State,
} from '@napoleon-solitaire/engine';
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

/** On a felt with height to spare, cards spread out until a column of this many would just fill it. */
const ROOMY_DEPTH = 10;

/** The share of a card's index strip that is printed on. A column is tight only once that part would be covered. */
const PRINTED_SHARE = 0.92;

/** The most of a face-up card that is shown beneath the next, in pixels. */
function widestStep({ card, large, columnHeight }: Arrangement): number {
  const usual = card.width * (large ? 0.72 : 0.45);
  return Math.min(card.width * 0.9, Math.max(usual, (columnHeight - card.height) / (ROOMY_DEPTH - 1)));
}

/** The distance from each face-down card, and from each face-up one, to the next. A column uses the room it has. */
function columnSteps(
  arrangement: Arrangement,
  { cards, hidden }: Column,
): { faceDown: number; faceUp: number; tight: boolean } {
  const { card, strip, large, columnHeight } = arrangement;
  const room = columnHeight - card.height;
  const covered = Math.max(0, cards.length - hidden - 1);
  const [widest, narrowest] = [card.width * (large ? 0.2 : 0.13), card.width * 0.08];
  const tight = hidden * narrowest + covered * strip * PRINTED_SHARE > room + 1;
  const usable = Math.max(0, tight ? room - BUTTON_SIZE - 2 : room);
  // Face-down cards are squeezed first, so that the face-up ones stay readable.
  const leftForEachHidden = hidden ? (usable - covered * strip * 1.08) / hidden : 0;
  const faceDown = Math.min(
    Math.max(narrowest, Math.min(widest, leftForEachHidden)),
    usable / Math.max(1, hidden + covered),
  );
  return {
    faceDown,
    faceUp: covered ? Math.min(widestStep(arrangement), (usable - hidden * faceDown) / covered) : 0,
    tight,
  };
}

/** Piles that are the same as in `other`, a layout of the same arrangement, are shared with it. */
export function layOut(arrangement: Arrangement, state: State, other?: Layout): Layout {
  const { anchors, fan } = arrangement;
  const layout = new Map(other);
  anchors.forEach(({ x, y }, pile) => {
    const version = pileVersion(state, pile);
    if (version === other?.get(pile)!.version) return;
    const contents = pileContents(state, pile);
    const { cards, hidden } = contents;
    const steps = isColumn(pile) ? columnSteps(arrangement, contents) : undefined;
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
