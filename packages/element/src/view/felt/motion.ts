import { isColumn, isFoundation, isStock, type Pile, STOCK } from '@napoleon-solitaire/engine';
import type { Spot } from '../../core/game/spot.ts';
import type { Arrangement, Point, Size } from './arrangement.ts';
import type { Layout, PlacedCard } from './layout.ts';

// The cards are already where they belong. These animations only show how they got there, so input never waits.

type NodeFinder = (spot: Spot) => HTMLElement | undefined;

const EASING = 'cubic-bezier(.25,.7,.3,1)';
/** A z-index above every card at rest. */
const IN_FLIGHT = 300;
/** However many cards a gesture banks, they are shown in the time of this many glides. */
const MOST_GLIDES = 12;
/** The same limit for a run that is moved card by card. */
const MOST_GLIDES_FOR_RUN = 30;

/** The celebration's ring is drawn as this many straight lines. */
const RING_SIDES = 16;

/** A card in one layout: its place in a pile, and where that lies. */
interface Stop extends Spot {
  readonly at: PlacedCard;
}

/** One card's movement between two layouts. */
interface Leg {
  /** Which pair of layouts, from 0. */
  readonly step: number;
  readonly from: Stop;
  readonly to: Stop;
}

/** The cards that moved or turned between two layouts. Twins look alike, so either may be the one that moved. */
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

/** The CSS `translate` that shows at `from` a node that lies at `home`. */
export const offset = (from: Point, home: Point): string => `${from.x - home.x}px ${from.y - home.y}px`;

/** Each raised card's latest flight. Only the end of that one may lower the card again. */
const latestFlights = new WeakMap<HTMLElement, Animation>();

/** Holds a card above those at rest until a flight ends. An animated z-index would cost a repaint every frame. */
function raise(node: HTMLElement, order: number, flight: Animation): void {
  node.style.zIndex = String(IN_FLIGHT + order);
  latestFlights.set(node, flight);
  flight.onfinish = flight.oncancel = () => {
    if (latestFlights.get(node) === flight) node.style.zIndex = '';
  };
}

/**
 * Animates a card along its legs, which come last leg first. Of two animations, the browser shows the one that was
 * created later, so each leg hides those after it until it ends.
 */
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

const changesOnlyColumns = (before: Layout, after: Layout): boolean =>
  [...after].every(([pile, { version }]) => isColumn(pile) || version === before.get(pile)!.version);

/**
 * When each step between the layouts starts, in glides. The moves that take a run across wait for each other, so
 * that each is seen to be legal. Cards on their way to the foundations follow closely.
 */
function stepStarts(layouts: readonly Layout[]): number[] {
  if (layouts.length < 3) return [0];
  const isRunStep = layouts.slice(1).map((after, step) => changesOnlyColumns(layouts[step]!, after));
  const runSteps = isRunStep.filter(Boolean).length;
  const runInterval = Math.min(1.5, MOST_GLIDES_FOR_RUN / runSteps);
  const interval = Math.min(0.8, MOST_GLIDES / (isRunStep.length - runSteps));
  let next = 0;
  return isRunStep.map((movesRun) => {
    const start = next;
    next += movesRun && runSteps > 1 ? runInterval : interval;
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
const stopsIn = (layout: Layout, isOfKind: (pile: Pile) => boolean): Stop[] =>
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

/** Sends the banked cards once round the table in a ring, and home again. */
export function celebrate(find: NodeFinder, { card }: Arrangement, layout: Layout, table: Size): void {
  const stops = stopsIn(layout, isFoundation).reverse();
  const centre = { x: (table.width - card.width) / 2, y: (table.height - card.height) / 2 };
  const ring = Array.from({ length: RING_SIDES + 1 }, (_, side) => {
    const angle = (side / RING_SIDES) * 2 * Math.PI;
    return { x: centre.x * (1 + 0.82 * Math.sin(angle)), y: centre.y * (1 - 0.86 * Math.cos(angle)) };
  });
  stops.forEach((stop, order) => {
    const node = find(stop)!;
    const translate = [stop.at, ...ring, stop.at].map((at) => offset(at, stop.at));
    const timing = { delay: (2300 * order) / stops.length, duration: 2600 };
    raise(node, stop.index, node.animate({ translate, rotate: ['0turn', '1turn'] }, timing));
  });
}
