import { isColumn, isStock, type Pile, STOCK, WASTE } from '@napoleon-solitaire/engine';
import type { Spot } from '../../core/game/spot.ts';
import type { Point } from './arrangement.ts';
import { journeys, type Leg, type Stop } from './journeys.ts';
import type { Layout } from './layout.ts';

// The cards are already where they belong. These animations only show how they got there, so input never waits.

export type NodeFinder = (spot: Spot) => HTMLElement | undefined;

const EASING = 'cubic-bezier(.25,.7,.3,1)';
/** A z-index above every card at rest. */
const IN_FLIGHT = 300;
/** However many cards a gesture banks, they are shown within this many glides. */
const MOST_GLIDES = 12;
const MOST_GLIDES_FOR_RUN = 30;

export const offset = (from: Point, home: Point): string => `${from.x - home.x}px ${from.y - home.y}px`;

/** The flight at whose end a card that was raised above the others comes down again. */
const landings = new WeakMap<HTMLElement, Animation>();

/** Holds a card above those at rest until a flight ends. Animating this would cost the main thread every frame. */
export function raise(node: HTMLElement, order: number, flight: Animation): void {
  node.style.zIndex = String(IN_FLIGHT + order);
  landings.set(node, flight);
  flight.onfinish = flight.oncancel = () => {
    if (landings.get(node) === flight) node.style.zIndex = '';
  };
}

/** Plays a card's legs, given the last one first. The earlier ones are started later, so they win while they last. */
function fly(
  node: HTMLElement | undefined,
  legs: readonly Leg[],
  startOf: (step: number) => number,
  duration: number,
): void {
  if (!node) return;
  const home = legs[0]!.to.at;
  const [last] = legs.map(({ step, from, to }) => {
    const translate = [offset(from.at, home), offset(to.at, home)];
    // A card that turns up starts edge on.
    const flip = to.at.faceUp && !from.at.faceUp && { scale: ['0 1.1', '1 1'] };
    return node.animate(
      { translate, ...flip },
      { delay: startOf(step), duration, easing: EASING, fill: 'backwards' },
    );
  });
  const first = legs.findLast(({ from, to }) => from.pile !== to.pile || from.at.carried);
  // Cards whose flight has not begun keep their old stacking order.
  if (first) raise(node, (isStock(first.from.pile) ? first.to : first.from).index, last!);
}

const cardsInColumns = (layout: Layout): number =>
  [...layout].reduce((sum, [pile, { cards }]) => sum + (isColumn(pile) ? cards.length : 0), 0);

/**
 * When each step between the layouts starts, in glides. The moves that take a run across wait for each other, so
 * that each is seen to be legal. Cards on their way to the foundations follow closely.
 */
function stepStarts(layouts: readonly Layout[]): number[] {
  if (layouts.length < 3) return [0];
  const steps = layouts.slice(1).map((after, step) => {
    const before = layouts[step]!;
    return (
      cardsInColumns(before) === cardsInColumns(after) &&
      before.get(WASTE)!.version === after.get(WASTE)!.version
    );
  });
  const ofRun = steps.filter(Boolean).length;
  const runInterval = Math.min(1.5, MOST_GLIDES_FOR_RUN / ofRun);
  const interval = Math.min(0.8, MOST_GLIDES / (steps.length - ofRun));
  let next = 0;
  return steps.map((isOfRun) => {
    const start = next;
    next += isOfRun && ofRun > 1 ? runInterval : interval;
    return start;
  });
}

/** Glides the cards through the layouts in turn. Returns when each step ends, in milliseconds from now. */
export function glide(find: NodeFinder, layouts: readonly Layout[], duration: number): number[] {
  const starts = stepStarts(layouts).map((glides) => glides * duration);
  for (const legs of journeys(layouts)) fly(find(legs[0]!.to), legs, (step) => starts[step]!, duration);
  return starts.map((start) => start + duration);
}

/** The cards of one kind of pile, row by row from the bottom. */
export const stopsIn = (layout: Layout, isOfKind: (pile: Pile) => boolean): Stop[] =>
  [...layout]
    .filter(([pile]) => isOfKind(pile))
    .flatMap(([pile, { cards }]) => cards.map((at, index) => ({ pile, index, at })))
    .sort((a, b) => a.index - b.index);

/** Deals the columns from the stock, row by row. Returns how long that takes. */
export function dealOut(find: NodeFinder, layout: Layout, duration: number): number {
  const stock = layout.get(STOCK)!;
  const stops = stopsIn(layout, isColumn);
  stops.forEach((to, order) => {
    const from: Stop = {
      pile: STOCK,
      index: 0,
      at: { ...to.at, x: stock.x, y: stock.y, faceUp: false },
    };
    fly(find(to), [{ step: order, from, to }], (step) => (step * 3 * duration) / stops.length, duration);
  });
  return 4 * duration;
}
