import { isWaste, type Pile, WASTE } from '@napoleon-solitaire/engine';
import {
  type Arrangement,
  BUTTON_SIZE,
  CARD_HEIGHT,
  FINGER_WIDTH,
  isUprightPhone,
  MIN_REGULAR_PIXELS,
  type PileGroups,
  type Point,
  readableHeight,
  type Size,
  stripOf,
  type TableSpec,
} from './arrangement.ts';

// All the columns in one row. Lengths are in card widths, unless they are named as pixels.

/** A card and the gap below it. */
const ROW_HEIGHT = 1.58;
/** From a foundation to the one below it. */
const FOUNDATION_STEP = CARD_HEIGHT + 0.1;
/** Between the columns and the piles beside them. */
const SIDE_GUTTER = 0.25;
const WASTE_BUTTON_HEIGHT = 0.6;

/** The foundations lie above or below the columns in `lines` rows, or beside them in `lines` stacks. */
interface Plan {
  readonly side: boolean;
  readonly lines: number;
  /** Multiplies the card width when plans are compared, so a simple plan wins unless another is clearly better. */
  readonly preference: number;
}

const PLANS: readonly Plan[] = [
  { side: false, lines: 1, preference: 1 },
  { side: false, lines: 2, preference: 0.9 },
  { side: false, lines: 4, preference: 0.7 },
  { side: true, lines: 1, preference: 0.84 },
  { side: true, lines: 2, preference: 0.84 },
  { side: true, lines: 4, preference: 0.84 },
];

/** With the other piles beside the columns, the supply is one stack, if there is any. */
const supplyStacks = ({ supply }: PileGroups): number => Math.min(1, supply.length);

/** How many card places the plan needs from left to right. */
function slotsAcross(groups: PileGroups, { side, lines }: Plan): number {
  const { columns, foundations, supply, needsFan } = groups;
  if (side) return columns.length + lines + supplyStacks(groups) + 2 * SIDE_GUTTER;
  // A gap parts the supply from the foundations. It is wider for a fan of drawn cards.
  const supplySlots = supply.length ? supply.length + (needsFan ? 1.7 : 1) : 0;
  return Math.max(columns.length, foundations.length / lines + supplySlots);
}

function heightNeeded(
  { depth }: TableSpec,
  groups: PileGroups,
  { side, lines }: Plan,
  strip: number,
): number {
  const column = readableHeight(depth, strip);
  if (!side) return lines * ROW_HEIGHT + column;
  const supply = groups.supply.length * ROW_HEIGHT + WASTE_BUTTON_HEIGHT + (groups.needsFan ? 2 * strip : 0);
  return Math.max(column, supply, (groups.foundations.length / lines) * FOUNDATION_STEP);
}

function choosePlan(
  spec: TableSpec,
  groups: PileGroups,
  room: Size,
  gap: number,
): { plan: Plan; width: number; large: boolean } {
  const fits = PLANS.map((plan) => {
    const widest = (large: boolean, limit: number): number =>
      Math.min(
        limit,
        spec.maxCardWidth,
        room.width / (slotsAcross(groups, plan) * (1 + gap) - gap),
        room.height / heightNeeded(spec, groups, plan, stripOf(large)),
      );
    const regular = widest(false, Infinity);
    const large = regular < MIN_REGULAR_PIXELS;
    return {
      plan,
      large,
      width: Math.max(1, Math.floor(large ? widest(true, MIN_REGULAR_PIXELS) : regular)),
    };
  });
  // A phone has the height for any plan, so there the size of the cards comes before simplicity.
  const easyToHit = fits.filter(({ width }) => width >= FINGER_WIDTH);
  return (isUprightPhone(spec) && easyToHit.length ? easyToHit : fits).reduce((best, fit) =>
    fit.width * fit.plan.preference > best.width * best.plan.preference ? fit : best,
  );
}

/** Picks the plan that gives the biggest cards, and places the piles. The stock is under the player's thumb. */
export function arrangeInRow(spec: TableSpec, groups: PileGroups): Arrangement {
  const { leftHanded } = spec;
  const { columns, foundations, supply, needsFan } = groups;
  const margin = Math.max(3, Math.min(spec.width / 90, spec.height / 36, 18));
  const top = Math.max(8, margin);
  const room = { width: spec.width - 2 * margin, height: spec.height - top - margin };
  const { plan, width, large } = choosePlan(
    spec,
    groups,
    room,
    spec.width / columns.length < 56 ? 0.06 : 0.12,
  );
  const { side, lines } = plan;
  const height = Math.round(width * CARD_HEIGHT);
  const strip = width * stripOf(large);
  const slots = slotsAcross(groups, plan);
  const pitch = Math.max(0, Math.min((room.width - width) / (slots - 1), width * 1.24));
  const left = (spec.width - width - pitch * (slots - 1)) / 2;

  // On an upright phone the thumb is at the foot of the felt, so the other piles go below the columns.
  const below = !side && isUprightPhone(spec);
  const foundationsTop = below ? Math.floor(room.height - (lines - 1) * FOUNDATION_STEP * width - height) : 0;
  const supplyTop = below ? Math.floor(room.height - height) : 0;

  const anchors = new Map<Pile, Point>();
  const at = (slot: number, y: number): Point => ({
    x: Math.round(left + slot * pitch),
    y: Math.round(top + y),
  });
  /** The first slot of a block that is `size` slots wide and lies `offset` in from the stock's side. */
  const fromStockSide = (offset: number, size = 1): number => (leftHanded ? offset : slots - offset - size);

  const block = side ? lines : foundations.length / lines;
  const roomForFan = side
    ? room.height - supply.length * ROW_HEIGHT * width - BUTTON_SIZE
    : (slots - block - supply.length) * pitch - BUTTON_SIZE - 6;
  const readable = side ? strip : width * (large ? 0.5 : 0.27);
  // A sideways fan of large faces hides their suits, so it is kept for games that draw several.
  const fans = needsFan || (roomForFan >= 2 * readable && (side || !large));
  const fanStep = Math.floor(fans ? Math.max(0, Math.min(readable, roomForFan / 2)) : 0);

  // Room left over keeps the waste from under a thumb that misses the stock.
  const apartFromStock = large ? Math.max(0, Math.min(roomForFan - 2 * fanStep, 14)) : 0;

  supply.forEach((pile, index) => {
    // The waste's top card stays put, and the two beneath it show to its left or above it.
    const fanReach = isWaste(pile) ? 2 * fanStep : 0;
    const apart = index ? apartFromStock : 0;
    const shift = (leftHanded ? apart + fanReach : -apart) / (pitch || 1);
    anchors.set(
      pile,
      side
        ? at(fromStockSide(0), index * ROW_HEIGHT * width + fanReach)
        : at(fromStockSide(index) + shift, supplyTop),
    );
  });
  const buttonBy = ({ x, y }: Point): Point =>
    side
      ? { x: x + (width - BUTTON_SIZE) / 2, y: y + height + 4 }
      : {
          x: leftHanded ? x + width + 3 : x - 2 * fanStep - BUTTON_SIZE - 3,
          y: y + (height - BUTTON_SIZE) / 2,
        };
  const waste = anchors.get(WASTE);

  const firstFoundation = fromStockSide(slots - block, block);
  foundations.forEach((pile, index) => {
    const [along, line] = [Math.floor(index / lines), index % lines];
    const [across, down] = side ? [line, along] : [along, line];
    anchors.set(pile, at(firstFoundation + across, foundationsTop + down * FOUNDATION_STEP * width));
  });

  const columnPitch = side ? 1 : Math.min(1.2, (slots - 1) / Math.max(1, columns.length - 1));
  const firstColumn = side
    ? fromStockSide(supplyStacks(groups) + SIDE_GUTTER, columns.length)
    : (slots - 1 - columnPitch * (columns.length - 1)) / 2;
  // Room to spare goes first to setting the columns apart from the other piles.
  const slack = room.height - heightNeeded(spec, groups, plan, stripOf(large)) * width;
  const taken = side ? 0 : lines * ROW_HEIGHT * width + Math.max(0, Math.min(slack / 4, 12));
  columns.forEach((pile, index) =>
    anchors.set(pile, at(firstColumn + index * columnPitch, below ? 0 : taken)),
  );

  const columnHeight = room.height - taken;
  const fan = side ? { x: 0, y: -fanStep } : { x: -fanStep, y: 0 };
  return {
    card: { width, height },
    large,
    strip,
    anchors,
    columnHeight,
    fan,
    wasteButton: waste && buttonBy(waste),
  };
}
