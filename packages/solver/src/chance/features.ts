// What the estimate of a chance looks at. All of it can be counted from the cards in view.
import { KING, type Rules, type State } from '@napoleon-solitaire/engine';
import {
  BLANK_CODE,
  type CardCode,
  CODE_COUNT,
  codeOf,
  encode,
  rankIn,
  SUIT_COUNT,
  suitIn,
} from '../position/card-codes.ts';
import { PackedPosition } from '../position/packed-position.ts';
import { pairIndex } from '../position/rule-tables.ts';
import { Scorer } from '../scoring/scorer.ts';
import { weightsFor } from '../scoring/styles.ts';

/** Bottom to top. */
type Pile = CardCode[];

const MIDDLE_RANK = 7;

const isSeen = (card: CardCode): boolean => card !== BLANK_CODE;
const sum = <Item>(items: readonly Item[], valueOf: (item: Item, at: number) => number | boolean): number =>
  items.reduce((total, item, at) => total + Number(valueOf(item, at)), 0);

const lowness = (card: CardCode): number => Math.max(0, MIDDLE_RANK - rankIn(card));
const isKing = (card: CardCode): boolean => rankIn(card) === KING;
const cardsUnderKing = (pile: Pile): number => Math.max(0, pile.findLastIndex(isKing));

/** How many cards of a pile lie somewhere above a lower one that is like them. */
const countBlockers = (pile: Pile, isLike: (card: CardCode, other: CardCode) => boolean): number =>
  sum(
    pile,
    (card, at) =>
      isSeen(card) &&
      pile.some((other, under) => under < at && rankIn(other) < rankIn(card) && isLike(card, other)),
  );
const overLower = (pile: Pile): number => countBlockers(pile, () => true);
const overOwnSuit = (pile: Pile): number =>
  countBlockers(pile, (card, other) => suitIn(card) === suitIn(other));

/**
 * Clears the table in a game where unseen cards can be banked at will, and any card can be set aside. It always
 * digs for the nearest card that a foundation wants, and counts those that it sets aside: in all, and at once.
 */
function digOut(
  piles: Pile[],
  foundations: readonly number[],
  free: Int8Array,
): [total: number, most: number] {
  const decks = foundations.length / SUIT_COUNT;
  const wanted = foundations.map((height, slot) => codeOf(Math.floor(slot / decks), height + 1));
  const aside = new Int8Array(CODE_COUNT);
  let [total, now, most] = [0, 0, 0];
  for (;;) {
    for (let slot = 0; slot < wanted.length; slot++) {
      for (let card = wanted[slot]!; aside[card] || free[card]; card = ++wanted[slot]!) {
        if (aside[card]) [aside[card], now] = [aside[card]! - 1, now - 1];
        else free[card]!--;
      }
    }
    const depthIn = (pile: Pile): number =>
      pile.length - 1 - pile.findLastIndex((card) => wanted.includes(card));
    const [nearest] = piles
      .filter((pile) => depthIn(pile) < pile.length)
      .sort((a, b) => depthIn(a) - depthIn(b));
    if (!nearest) return [total, most];
    for (const card of nearest.splice(nearest.length - depthIn(nearest))) {
      aside[card]!++;
      total++;
      most = Math.max(most, ++now);
    }
    wanted[wanted.indexOf(nearest.pop()!)]!++;
  }
}

/** A card that has been drawn or turned up, but is still blank, counts as one that is yet to come. */
export function featuresOf(rules: Rules, seen: State): number[] {
  const position = new PackedPosition(rules, seen);
  const unseen = position.countMissingCards(new Int8Array(CODE_COUNT));
  const countUnseen = (valueOf: (card: CardCode) => number | boolean): number =>
    sum([...unseen], (copies, card) => copies * Number(valueOf(card)));
  const builds = (card: CardCode, host: CardCode): boolean => !!position.tables.builds[pairIndex(card, host)];
  const unsorted = (pile: Pile): number => sum(pile, (card, at) => at > 0 && !builds(card, pile[at - 1]!));

  const columns = seen.columns.map(({ cards }) => cards.map(encode));
  const waste = seen.waste.map(encode).filter(isSeen);
  const tops = columns.flatMap((pile) => pile.slice(-1));
  const hosts = tops.filter(isSeen);
  const toDraw = seen.stock.length + seen.waste.length - waste.length;
  const spaces = columns.length - tops.length;

  return [
    new Scorer(position, weightsFor(rules, 'suggest')).score(),
    position.banked,
    Math.min(...seen.foundations),
    // The cards to come
    toDraw,
    Math.sqrt(toDraw),
    countUnseen(isKing),
    countUnseen(lowness),
    sum(columns.flat(), (card) => !isSeen(card)),
    tops.length - hosts.length,
    // The columns
    spaces,
    Number(spaces > 0),
    sum(columns, unsorted),
    sum(columns, (pile) => !unsorted(pile)),
    sum(columns, (pile) => pile.length === 1),
    sum(columns, overLower),
    sum(columns, overOwnSuit),
    sum(columns, cardsUnderKing),
    sum(columns, (pile) => !unsorted(pile) && pile.length > 0 && rankIn(pile[0]!) > KING - 3),
    sum(hosts, rankIn),
    new Set(hosts.map(rankIn)).size,
    sum(hosts, (card) => hosts.some((host) => builds(card, host))),
    // The waste
    waste.length,
    overLower(waste),
    overOwnSuit(waste),
    cardsUnderKing(waste),
    sum(waste, isKing),
    sum(waste, lowness),
    sum(waste, (card, at) => lowness(card) * (waste.length - 1 - at)),
    // Last, since it uses the piles up
    ...digOut([...columns.map((pile) => pile.filter(isSeen)), waste], seen.foundations, unseen),
  ];
}
