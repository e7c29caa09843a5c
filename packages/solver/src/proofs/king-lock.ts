import {
  type Card,
  classicSettings,
  covers,
  foundationTop,
  KING,
  rankOf,
  type Rules,
  type Scope,
  type State,
  suitOf,
  suitUpTo,
} from '@napoleon-solitaire/engine';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';

/**
 * Proof: the Kings cannot be banked in any order. Assumes that a King leaves a column only for a foundation,
 * that no card under it can move until then, and that it is banked last in its suit.
 */
const kingLockScope: Scope = { ...classicSettings, spaces: ['waste'] };

/** A King that can never leave its column, which is counted from 1. */
interface LockedKing {
  readonly card: Card;
  readonly column: number;
}

/** For each column, the cards from its bottom up to the King that is nearest its top. */
type Trapped = readonly (readonly Card[])[];

const upToLastKing = (cards: readonly Card[]): Card[] =>
  cards.slice(0, cards.findLastIndex((card) => rankOf(card) === KING) + 1);

function countCopies(cards: readonly (Card | undefined)[]): (card: Card) => number {
  const copies = new Map<Card | undefined, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  return (card) => copies.get(card) ?? 0;
}

/**
 * Tries every order of banking the Kings in an easier game, where any card that lies under no King may be
 * banked at will. Returns a King that is left in the order that gets furthest, or undefined if some order
 * banks them all.
 */
export function* findKingLock(rules: Rules, state: State, budget: Budget): Task<LockedKing | undefined> {
  if (!covers(kingLockScope, rules)) return undefined;
  const start: Trapped = state.columns.map(({ cards }) => upToLastKing(cards));
  const trappedAtStart = countCopies(start.flat());
  const bankedAtStart = countCopies(state.foundations.map((_, slot) => foundationTop(state, slot)));
  const tried = new Set<string>();
  let furthest = start;

  /** Each King of a suit, whether banked before or now, needs its own free copy of every lower card. */
  function canBank(king: Card, trappedNow: (card: Card) => number): boolean {
    const needed = bankedAtStart(king) + trappedAtStart(king) - trappedNow(king) + 1;
    return suitUpTo(KING - 1, suitOf(king)).every((card) => rules.decks - trappedNow(card) >= needed);
  }

  function* canBankAll(trapped: Trapped): Task<boolean> {
    const key = trapped.map((cards) => cards.length).join();
    if (tried.has(key)) return false;
    // Out of time, nothing is proved.
    if (budget.isOutOfTime) return true;
    tried.add(key);
    yield;
    const left = trapped.flat();
    if (left.length < furthest.flat().length) furthest = trapped;
    const trappedNow = countCopies(left);
    for (const [column, cards] of trapped.entries()) {
      const king = cards.at(-1);
      if (!king || !canBank(king, trappedNow)) continue;
      if (yield* canBankAll(trapped.with(column, upToLastKing(cards.slice(0, -1))))) return true;
    }
    return !left.length;
  }

  if (yield* canBankAll(start)) return undefined;
  const column = furthest.findIndex((cards) => cards.length > 1);
  return { card: furthest[column]!.at(-1)!, column: column + 1 };
}
