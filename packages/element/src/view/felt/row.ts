import { foundationPile, type Pile, type Rules, STOCK, WASTE } from '@napoleon-solitaire/engine';
import {
  type Arrangement,
  BUTTON_SIZE,
  CARD_HEIGHT,
  FINGER_WIDTH,
  isUprightPhone,
  MIN_REGULAR_PIXELS,
  type Point,
  readableHeight,
  type Size,
  stripOf,
  type TableSpec,
} from './arrangement.ts';

// All the columns in one row. Lengths are in card widths, unless they are named as pixels.

/** A card and the gap below it. */
const ROW_HEIGHT = 1.58;
const SIDE_GUTTER = 0.25;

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

/** How many card places the plan needs from left to right. */
function slotsAcross({ columns, decks, draw }: Rules, { side, lines }: Plan): number {
  if (side) return columns + lines + 1 + 2 * SIDE_GUTTER;
  // The stock, the waste and a gap before the foundations, with more for a fan of drawn cards.
  const stockSlots = draw > 1 ? 3.7 : 3;
  return Math.max(columns, (4 * decks) / lines + stockSlots);
}

function heightNeeded({ rules, depth }: TableSpec, { side, lines }: Plan, strip: number): number {
  const column = readableHeight(depth, strip);
  if (!side) return lines * ROW_HEIGHT + column;
  const stockAndWaste = 2 * ROW_HEIGHT + 0.6 + (rules.draw > 1 ? 2 * strip : 0);
  return Math.max(column, stockAndWaste, ((4 * rules.decks) / lines) * (CARD_HEIGHT + 0.1));
}

function choosePlan(spec: TableSpec, room: Size, gap: number): { plan: Plan; width: number; large: boolean } {
  const fits = PLANS.map((plan) => {
    const widest = (large: boolean, limit: number): number =>
      Math.min(
        limit,
        spec.maxCardWidth,
        room.width / (slotsAcross(spec.rules, plan) * (1 + gap) - gap),
        room.height / heightNeeded(spec, plan, stripOf(large)),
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
export function arrangeInRow(spec: TableSpec): Arrangement {
  const { rules, leftHanded } = spec;
  const margin = Math.max(3, Math.min(spec.width / 90, spec.height / 36, 18));
  const top = Math.max(8, margin);
  const room = { width: spec.width - 2 * margin, height: spec.height - top - margin };
  const { plan, width, large } = choosePlan(spec, room, spec.width / rules.columns < 56 ? 0.06 : 0.12);
  const { side, lines } = plan;
  const height = Math.round(width * CARD_HEIGHT);
  const strip = width * stripOf(large);
  const slots = slotsAcross(rules, plan);
  const pitch = Math.max(0, Math.min((room.width - width) / (slots - 1), width * 1.24));
  const left = (spec.width - width - pitch * (slots - 1)) / 2;

  // On an upright phone the thumb is at the foot of the felt, so the other piles go below the columns.
  const below = !side && isUprightPhone(spec);
  const linesTop = below ? Math.floor(room.height - (lines - 1) * (CARD_HEIGHT + 0.1) * width - height) : 0;
  const stockTop = below ? Math.floor(room.height - height) : 0;

  const anchors = new Map<Pile, Point>();
  const at = (slot: number, y: number): Point => ({
    x: Math.round(left + slot * pitch),
    y: Math.round(top + y),
  });
  /** The first slot of a block that is `size` slots wide and lies `offset` in from the stock's side. */
  const fromStockSide = (offset: number, size = 1): number => (leftHanded ? offset : slots - offset - size);

  const foundations = 4 * rules.decks;
  const block = side ? lines : foundations / lines;
  const roomForFan = side
    ? room.height - 2 * ROW_HEIGHT * width - BUTTON_SIZE
    : (slots - block - 2) * pitch - BUTTON_SIZE - 6;
  const readable = side ? strip : width * (large ? 0.5 : 0.27);
  // A sideways fan of large faces hides their suits, so it is kept for games that draw several.
  const fans = rules.draw > 1 || (roomForFan >= 2 * readable && (side || !large));
  const fanStep = Math.floor(fans ? Math.max(0, Math.min(readable, roomForFan / 2)) : 0);

  // Room left over keeps the waste from under a thumb that misses the stock.
  const apartFromStock = large ? Math.max(0, Math.min(roomForFan - 2 * fanStep, 14)) : 0;

  // The waste's top card stays put, and the two beneath it show to its left or above it.
  const waste = side
    ? at(fromStockSide(0), ROW_HEIGHT * width + 2 * fanStep)
    : at(
        fromStockSide(1) + (leftHanded ? apartFromStock + 2 * fanStep : -apartFromStock) / (pitch || 1),
        stockTop,
      );
  anchors.set(STOCK, at(fromStockSide(0), stockTop)).set(WASTE, waste);
  const wasteButton = side
    ? { x: waste.x + (width - BUTTON_SIZE) / 2, y: waste.y + height + 4 }
    : {
        x: leftHanded ? waste.x + width + 3 : waste.x - 2 * fanStep - BUTTON_SIZE - 3,
        y: waste.y + (height - BUTTON_SIZE) / 2,
      };

  const firstFoundation = fromStockSide(slots - block, block);
  for (let slot = 0; slot < foundations; slot++) {
    const [major, minor] = [Math.floor(slot / lines), slot % lines];
    const y = side ? major * (CARD_HEIGHT + 0.1) : minor * (CARD_HEIGHT + 0.1);
    anchors.set(foundationPile(slot), at(firstFoundation + (side ? minor : major), linesTop + y * width));
  }

  const columnPitch = side ? 1 : Math.min(1.2, (slots - 1) / Math.max(1, rules.columns - 1));
  const firstColumn = side
    ? fromStockSide(1 + SIDE_GUTTER, rules.columns)
    : (slots - 1 - columnPitch * (rules.columns - 1)) / 2;
  // Room to spare goes first to setting the columns apart from the other piles.
  const slack = room.height - heightNeeded(spec, plan, stripOf(large)) * width;
  const taken = side ? 0 : lines * ROW_HEIGHT * width + Math.max(0, Math.min(slack / 4, 12));
  for (let column = 0; column < rules.columns; column++) {
    anchors.set(column, at(firstColumn + column * columnPitch, below ? 0 : taken));
  }

  const columnHeight = room.height - taken;
  const fan = side ? { x: 0, y: -fanStep } : { x: -fanStep, y: 0 };
  return { card: { width, height }, large, strip, anchors, columnHeight, fan, wasteButton };
}
