import { isColumn, type Pile } from '@napoleon-solitaire/engine/internal';
import type { Spot } from '../../core/play/spot.ts';
import type { Arrangement, Point } from './arrangement.ts';
import type { Layout, PlacedPile } from './layout.ts';

/** How far beside a pile a finger may land, in pixels. */
const REACH = 8;

/** The length that two stretches of a line have in common. */
const overlap = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

const topCorner = (pile: PlacedPile): Point => pile.cards.at(-1) ?? pile;

export function isCentreOf(
  { card }: Arrangement,
  layout: Layout,
  { pile, index }: Spot,
  point: Point,
): boolean {
  const corner = layout.get(pile)!.cards[index];
  return (
    !!corner && Math.hypot(corner.x + card.width / 2 - point.x, corner.y + card.height / 2 - point.y) < 2
  );
}

/** The card under a point, or the top of the nearest pile within reach. With `longColumns`, the felt below a column is part of it. */
export function spotAt(
  { card }: Arrangement,
  layout: Layout,
  point: Point,
  longColumns: boolean,
): Spot | undefined {
  const distanceTo = ({ x, y }: Point, height = card.height): number =>
    Math.max(0, x - point.x, point.x - x - card.width, y - point.y, point.y - y - height);
  let nearest: Spot | undefined;
  let least = REACH;
  for (const [pile, placed] of layout) {
    const index = placed.cards.findLastIndex((corner) => !distanceTo(corner));
    if (index >= 0) return { pile, index };
    const reachesDown = longColumns && isColumn(pile);
    const distance = reachesDown ? distanceTo(placed, Infinity) : distanceTo(topCorner(placed));
    if (distance < least) [nearest, least] = [{ pile, index: placed.cards.length - 1 }, distance];
  }
  return nearest;
}

/**
 * The pile that a dragged card is dropped on: of those that take it, the one that it overlaps most. Failing that,
 * the one that it overlaps most, which will give its reason. A card that has barely moved stays where it was.
 */
export function dropPile(
  { card, bottom }: Arrangement,
  layout: Layout,
  from: Spot,
  by: Point,
  takes: (pile: Pile) => boolean,
): Pile {
  if (Math.abs(by.x) < card.width / 3 && Math.abs(by.y) < card.width / 3) return from.pile;
  const origin = layout.get(from.pile)!.cards[from.index]!;
  const overlapped = (longColumns: boolean): Pile[] =>
    [...layout]
      .map(([pile, placed]) => {
        const end = longColumns && isColumn(pile) ? bottom : topCorner(placed).y + card.height;
        const across = overlap(origin.x + by.x, card.width, placed.x, card.width);
        return { pile, area: across * overlap(origin.y + by.y, card.height, placed.y, end - placed.y) };
      })
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
  const touched = overlapped(false);
  // A drop on the felt below a column is meant for that column.
  const piles = touched.length ? touched : overlapped(true);
  return piles.find(takes) ?? piles[0] ?? from.pile;
}
