import { foundationPile, type Pile, STOCK, WASTE } from '@napoleon-solitaire/engine';
import {
  type Arrangement,
  BUTTON_SIZE,
  CARD_HEIGHT,
  MIN_REGULAR_PIXELS,
  type Point,
  readableHeight,
  stripOf,
  type TableSpec,
} from './arrangement.ts';

// For an upright phone: two banks of columns, one above the other, and beside them a rail one or two cards wide.
// The foundations are at the head of the rail. The waste and the stock are at its foot, under the thumb.

// In pixels
const MARGIN = 4;
const TOP = 6;
const GAP = 3;
/** Between the banks, and between them and the rail. */
const GUTTER = 9;
/** Keeps the waste from under a thumb that misses the stock. */
const APART = 7;

/** Each bank has only half the height, so it promises one card less than a row does. */
const READABLE_DEPTH = 9;
const STRIP = stripOf(true);

const bankSize = ({ rules }: TableSpec): number => Math.ceil(rules.columns / 2);

/** How far a fan of drawn cards reaches above the waste, in card widths. */
const fanHeight = ({ rules }: TableSpec): number => (rules.draw > 1 ? 2 * STRIP : 0);

/** The widest card that fits beside a rail of so many lanes. In a single lane, the foundations overlap in pairs. */
function widestCard(spec: TableSpec, lanes: number): number {
  const across = bankSize(spec) + lanes;
  const height = spec.height - TOP - MARGIN;
  const pairs = 2 * spec.rules.decks;
  const railInCards =
    fanHeight(spec) + (lanes > 1 ? (pairs + 1) * CARD_HEIGHT : (pairs + 2) * CARD_HEIGHT + pairs * STRIP);
  const railInPixels = (pairs + 1) * GAP + BUTTON_SIZE + (lanes > 1 ? 0 : APART);
  return Math.floor(
    Math.min(
      MIN_REGULAR_PIXELS,
      spec.maxCardWidth,
      (spec.width - 2 * MARGIN - GUTTER - (across - 2) * GAP) / across,
      (height - GUTTER) / 2 / readableHeight(Math.min(spec.depth, READABLE_DEPTH), STRIP),
      (height - railInPixels) / railInCards,
    ),
  );
}

export function arrangeInBanks(spec: TableSpec): Arrangement {
  const { rules, leftHanded } = spec;
  const lanes = widestCard(spec, 2) >= widestCard(spec, 1) ? 2 : 1;
  const width = Math.max(1, widestCard(spec, lanes));
  const height = Math.floor(width * CARD_HEIGHT);
  const strip = width * STRIP;
  const perBank = bankSize(spec);
  const bottom = spec.height - MARGIN;

  // Width to spare is shared by the margins and all the gaps.
  const across = perBank + lanes;
  const spare = (spec.width - 2 * MARGIN - GUTTER - (across - 2) * GAP - across * width) / (across + 1);
  const pitch = width + GAP + spare;
  const margin = MARGIN + spare;
  const railWidth = margin + (lanes - 1) * pitch + width + (GUTTER + spare) / 2;
  const railX = leftHanded ? 0 : spec.width - railWidth;
  const at = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });
  const inLane = (lane: number, y: number): Point =>
    at((leftHanded ? margin : railX + (GUTTER + spare) / 2) + lane * pitch, y);

  const stock = inLane(leftHanded ? 0 : lanes - 1, bottom - height);
  const waste = lanes > 1 ? inLane(leftHanded ? 1 : 0, stock.y) : inLane(0, stock.y - height - APART);
  const fanReach = Math.floor(fanHeight(spec) * width);
  const wasteButton = at(waste.x + (width - BUTTON_SIZE) / 2, waste.y - fanReach - GAP - BUTTON_SIZE);
  const anchors = new Map<Pile, Point>().set(STOCK, stock).set(WASTE, waste);

  const pairs = 2 * rules.decks;
  const roomForPair = (wasteButton.y - TOP) / pairs;
  const pairPitch = Math.min(roomForPair, (3 - lanes) * (height + GUTTER));
  // A pair in a single lane comes apart only if there is room for a gap. Otherwise the two must read as one pair.
  const isApart = pairPitch >= 2 * (height + GAP);
  const second = isApart
    ? pairPitch / 2
    : Math.max(strip, Math.min(height - strip, pairPitch - height - GUTTER));
  for (let slot = 0; slot < 2 * pairs; slot++) {
    const [y, inPair] = [TOP + Math.floor(slot / 2) * pairPitch, slot % 2];
    anchors.set(foundationPile(slot), lanes > 1 ? inLane(inPair, y) : inLane(0, y + inPair * second));
  }

  const columnHeight = Math.floor((bottom - TOP - GUTTER) / 2);
  const left = leftHanded ? railWidth + (GUTTER + spare) / 2 : margin;
  for (let column = 0; column < rules.columns; column++) {
    const y = column < perBank ? TOP : bottom - columnHeight;
    anchors.set(column, at(left + (column % perBank) * pitch, y));
  }

  return {
    card: { width, height },
    large: true,
    strip,
    anchors,
    columnHeight,
    fan: { x: 0, y: -Math.floor(fanReach / 2) },
    wasteButton,
    pairStep: lanes === 1 && !isApart ? second : undefined,
    rail: { x: railX, width: railWidth },
  };
}
