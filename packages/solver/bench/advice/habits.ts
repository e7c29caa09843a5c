// Each piece of the site's advice, as a rule of thumb for the simple player.
import {
  canBuild,
  type Card,
  foundationSuit,
  isColumn,
  isFoundation,
  rankOf,
  safeBankingMoves,
  slotFor,
  type State,
  suitOf,
} from '@napoleon-solitaire/engine';
import { guestsToCome } from '../../src/hints/card-counts.ts';
import { cardsInTheWay, type Choice, emptiesColumn, fillsSpace, topCards } from './choices.ts';
import { type Habit, USEFUL } from './simple-player.ts';

/** Outweighs all that speaks for a move, so that the player draws instead. */
const AVOID = -10 * USEFUL;
/** Decides between moves that are both of use. */
const PREFER = USEFUL / 2;
/** A card is needed soon when a foundation of its suit is no more than so many ranks below it. */
const SOON = 4;

/** For each lower card that a move frees or buries. */
const PER_LOW_CARD = 3;
/** So many cards from the top of a pile are worth digging for. */
const IN_REACH = 3;

const hasHost = ({ rules, state }: Choice, card: Card): boolean =>
  topCards(state).some((top) => canBuild(rules, card, top));

const isNeededSoon = (state: State, card: Card): boolean =>
  state.foundations.some(
    (height, slot) =>
      foundationSuit(state, slot) === suitOf(card) && height < rankOf(card) && rankOf(card) <= height + SOON,
  );

export const timeSpaces: Habit = (choice) => {
  if (!emptiesColumn(choice) || isFoundation(choice.to)) return 0;
  const waiting = choice.state.waste.at(-1);
  return waiting && !hasHost(choice, waiting) ? PREFER : AVOID;
};

export const chooseSpaceCard: Habit = (choice) => {
  const { rules, state, card } = choice;
  if (!fillsSpace(choice)) return 0;
  const hostsOne = cardsInTheWay(rules, state).some((other) => canBuild(rules, other, card));
  return hostsOne || isNeededSoon(state, card) ? 0 : AVOID;
};

export const keepVariety: Habit = ({ state, from, to, left, hidden }) => {
  const tops = state.columns.map(({ cards }) => cards.at(-1));
  const ranksIn = (): number => new Set(tops.flatMap((top) => (top ? rankOf(top) : []))).size;
  const before = ranksIn();
  if (!isColumn(from)) return 0;
  if (isColumn(to)) tops[to] = tops[from];
  tops[from] = left.length > hidden ? left.at(-1) : undefined;
  return PREFER * (ranksIn() - before);
};

export const keepLastHost: Habit = ({ rules, state, from, to, card }) => {
  if (!isFoundation(to) || !isColumn(from) || !state.stock.length) return 0;
  const isLast = topCards(state).filter((top) => rankOf(top) === rankOf(card)).length === 1;
  const isSafe = safeBankingMoves(rules, state).some((safe) => safe.card === card);
  return isLast && !isSafe && guestsToCome(rules, state, card).length ? AVOID : 0;
};

export const uncover: Habit = ({ left, hidden, isBuilt }) => {
  if (!hidden) return 0;
  return left.length === hidden ? USEFUL : isBuilt ? 0 : PREFER;
};

export const buildInSuit: Habit = ({ card, host, left, isBuilt }) => {
  const joins = !!host && suitOf(host) === suitOf(card);
  const leaves = isBuilt && suitOf(left.at(-1)!) === suitOf(card);
  return host ? PREFER * (Number(joins) - Number(leaves)) : 0;
};

/** Where runs do not move, the suit counts for less than one low card. */
export const leanToSuit: Habit = (choice) => 0.4 * buildInSuit(choice);

export const moveHostFirst: Habit = (choice) => {
  const { rules, state, host } = choice;
  return host && cardsInTheWay(rules, state).includes(host) && hasHost(choice, host) ? -PREFER : 0;
};

export const takeBackHost: Habit = (choice) => {
  const { rules, state, from, host, card } = choice;
  if (!isFoundation(from) || !host) return 0;
  const isStuck = (other: Card): boolean => canBuild(rules, other, card) && !hasHost(choice, other);
  return cardsInTheWay(rules, state).some(isStuck) ? USEFUL + 1 : 0;
};

export const spareLowCards: Habit = ({ state, to, card, left, from }) => {
  const lowerIn = (cards: readonly Card[]): number =>
    cards.filter((other) => rankOf(other) < rankOf(card)).length;
  const buried = isColumn(to) ? lowerIn(state.columns[to]!.cards) : 0;
  const freed = isColumn(from) ? lowerIn(left) : 0;
  return PER_LOW_CARD * (freed - buried);
};

export const digForWanted: Habit = ({ state, to, left }) => {
  const holds = (cards: readonly Card[]): number =>
    Number(cards.slice(-IN_REACH).some((card) => slotFor(state, card) >= 0));
  return PREFER * (holds(left) - (isColumn(to) ? holds(state.columns[to]!.cards) : 0));
};

export const hostWaste: Habit = (choice) => {
  const { rules, state, from, left, hidden } = choice;
  const waiting = state.waste.at(-1);
  if (!isColumn(from)) return 0;
  const uncovered = left.length > hidden && left.at(-1);
  return waiting && uncovered && canBuild(rules, waiting, uncovered) && !hasHost(choice, waiting)
    ? PREFER
    : 0;
};
