import { type Card, KING, makeCard, orderedPack, SUITS } from './cards.ts';
import { SolitaireError } from './errors.ts';
import { type Pile, pilesOf } from './piles.ts';
import { linearPicker, twisterPicker } from './random.ts';
import type { Rules } from './rules.ts';
import type { State } from './state.ts';
import { excerpt, tidy } from './text.ts';

const FIRST_TWISTER_DEAL = 32000n;

/** Reads `617`, `#617`, `0617`, `31,999` or `31 999`, and gives the plain digits. */
export function parseDeal(deal: string | number | bigint): string {
  const text = tidy(deal).replace(/^# ?/, '');
  const digits = text.replace(/[ ,]/g, '').replace(/^0+/, '');
  if (typeof deal === 'number' && deal > Number.MAX_SAFE_INTEGER) throw new SolitaireError('rounded-deal');
  // "1,2" is no way to write twelve.
  if (/^\d{1,20}$/.test(digits) && /^(\d+|\d{1,3}([ ,]\d{3}){1,7})$/.test(text)) return digits;
  throw new SolitaireError('bad-deal', { value: excerpt(deal) });
}

/** Nine digits at most, so that a player can read one out. */
export const randomDeal = (): string => String(1 + Math.floor(Math.random() * 999_999_999));

/** The local date as the number YYYYMMDD. */
export const dailyDeal = (date: Date = new Date()): string =>
  String(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());

const packByRank = (): Card[] =>
  Array.from({ length: KING }, (_, index) =>
    SUITS.toSorted().map((suit) => makeCard(index + 1, suit)),
  ).flat();

/** The pack of a deal number, in the same order as PySolFC's. Cards are dealt from its end. */
export function shuffledPack(decks: number, deal: string): Card[] {
  const seed = BigInt(deal);
  const low = seed < FIRST_TWISTER_DEAL;
  const pack = low && decks === 1 ? packByRank() : orderedPack(decks);
  const pick = low ? linearPicker(Number(seed)) : twisterPicker(seed);
  for (let last = pack.length - 1; last > 0; last--) {
    const other = pick(last + 1);
    [pack[last], pack[other]] = [pack[other]!, pack[last]!];
  }
  return pack;
}

/** For each column, how many cards it is dealt, and how many of those lie face down. */
export const dealShape = ({ columns, depth, faceDown }: Rules): { cards: number; hidden: number }[] =>
  Array.from({ length: columns }, (_, index) => {
    const cards = depth === 'stairs' ? index + 1 : depth;
    return { cards, hidden: Math.min(faceDown, cards - 1) };
  });

/** How many cards are dealt. The rest are the stock. */
export const dealtCount = (rules: Rules): number =>
  dealShape(rules).reduce((sum, { cards }) => sum + cards, 0);

/** Where one card of the pack is dealt. */
interface DealStep {
  readonly pile: Pile;
  readonly faceUp: boolean;
}

/** A game's deal as data: a step for each card, in the order in which they leave the pack. */
function dealSteps(rules: Rules): DealStep[] {
  const shape = dealShape(rules);
  const columns = [...shape.keys()];
  const steps: DealStep[] = [];
  const add = (column: number, row: number): void => {
    const { cards, hidden } = shape[column]!;
    if (row < cards) steps.push({ pile: column, faceUp: row >= hidden });
  };
  const rows = Math.max(...shape.map(({ cards }) => cards));
  if (rules.depth === 'stairs') {
    // As PySolFC deals stairs: ever shorter rows from right to left, then the top card of every column.
    for (let row = 0; row < rows; row++)
      for (const column of columns.slice(row + 1).reverse()) add(column, row);
    for (const column of columns.toReversed()) add(column, column);
  } else {
    for (let row = 0; row < rows; row++) for (const column of columns) add(column, row);
  }
  return steps;
}

export function dealState(rules: Rules, deal: string): State {
  const stock = shuffledPack(rules.decks, deal);
  const piles = new Map<Pile, { cards: Card[]; hidden: number }>();
  for (const { pile, faceUp } of dealSteps(rules)) {
    const dealt = piles.get(pile) ?? { cards: [], hidden: 0 };
    dealt.cards.push(stock.pop()!);
    if (!faceUp) dealt.hidden++;
    piles.set(pile, dealt);
  }
  const { column, foundation } = pilesOf(rules);
  return {
    columns: column.map((pile) => piles.get(pile)!),
    foundations: foundation.map(() => 0),
    waste: [],
    stock,
    pass: 1,
  };
}
