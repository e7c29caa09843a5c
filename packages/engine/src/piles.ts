// The one place that knows how piles are spelled. All other code tells the kinds apart with these functions.
import { type Card, isCard, SUITS, suitUpTo } from './cards.ts';
import type { Rules } from './rules.ts';
import { type Column, foundationSuit, foundationTop, slotFor, slotShowing, type State } from './state.ts';

export const STOCK = 's';
export const WASTE = 'w';
/** As the target of a move: whichever foundation takes the card. */
export const ANY_FOUNDATION = 'f';

/** Made by `foundationPile`. */
export type FoundationPile = `f${number}`;

/** Every kind of pile, with the names of its piles. Add one, and the compiler shows where it must be handled. */
interface PilesByKind {
  stock: typeof STOCK;
  waste: typeof WASTE;
  foundation: FoundationPile;
  /** Its index, so the first is 0: never test a pile for truth. */
  column: number;
}

export type PileKind = keyof PilesByKind;
/** A pile on the table. */
export type Pile = PilesByKind[PileKind];

// A move names piles in the same way, except that the card picks the foundation.

/** A column (counted from 0), the waste, or the foundation that shows a card. */
export type Source = number | 'w' | Card;
/** A column (counted from 0), or whichever foundation fits. */
export type Target = number | 'f';

type AnyPile = Pile | Source | Target;

export const isColumn = (pile: AnyPile): pile is number => typeof pile === 'number';
export const isStock = (pile: AnyPile): pile is typeof STOCK => pile === STOCK;
export const isWaste = (pile: AnyPile): pile is typeof WASTE => pile === WASTE;
export const isFoundation = (pile: AnyPile): pile is FoundationPile | Card | typeof ANY_FOUNDATION =>
  typeof pile === 'string' && (pile[0] === ANY_FOUNDATION || isCard(pile));

/** Ends a chain of the tests above. The call compiles only if the chain has dealt with every kind. */
export function unknownPile(pile: never): never {
  throw new TypeError(`${pile} is not a pile.`);
}

export function pileKind(pile: AnyPile): PileKind {
  if (isColumn(pile)) return 'column';
  if (isStock(pile)) return 'stock';
  if (isWaste(pile)) return 'waste';
  return isFoundation(pile) ? 'foundation' : unknownPile(pile);
}

/** The foundation at an index of `State.foundations`. */
export const foundationPile = (slot: number): FoundationPile => `f${slot + 1}`;
export const foundationSlot = (pile: FoundationPile): number => Number(pile.slice(1)) - 1;

/** The piles that a game has, of each kind. */
export const pilesOf = ({ decks, columns }: Rules): { readonly [Kind in PileKind]: PilesByKind[Kind][] } => ({
  stock: [STOCK],
  waste: [WASTE],
  foundation: Array.from({ length: decks * SUITS.length }, (_, slot) => foundationPile(slot)),
  column: [...Array(columns).keys()],
});

export const allPiles = (rules: Rules): Pile[] => Object.values(pilesOf(rules)).flat();

/** A pile as people write it, with columns counted from 1: `s`, `w`, `f1`…, `1`…. */
export const formatPile = (pile: Pile | Target): string => String(isColumn(pile) ? pile + 1 : pile);

/** Reads what `formatPile` wrote of a pile. */
export const parsePile = (text: string): Pile => (/^\d/.test(text) ? Number(text) - 1 : (text as Pile));

/** Whether the game has such a pile: the numbers of columns and foundations depend on the rules. */
export function hasPile({ columns, foundations }: State, pile: Pile): boolean {
  if (isColumn(pile)) return pile < columns.length;
  if (isStock(pile) || isWaste(pile)) return true;
  return isFoundation(pile) ? foundationSlot(pile) < foundations.length : unknownPile(pile);
}

/** The cards of any pile, and how many of them are face down. */
export function pileContents(state: State, pile: Pile): Column {
  if (isColumn(pile)) return state.columns[pile]!;
  if (isStock(pile)) return { cards: state.stock, hidden: state.stock.length };
  if (isWaste(pile)) return { cards: state.waste, hidden: 0 };
  if (!isFoundation(pile)) return unknownPile(pile);
  const slot = foundationSlot(pile);
  return { cards: suitUpTo(state.foundations[slot]!, foundationSuit(state, slot)), hidden: 0 };
}

/** A value that stays identical from state to state for as long as no move touches the pile. */
export function pileVersion(state: State, pile: Pile): unknown {
  if (isColumn(pile)) return state.columns[pile];
  if (isStock(pile)) return state.stock;
  if (isWaste(pile)) return state.waste;
  return isFoundation(pile) ? state.foundations[foundationSlot(pile)] : unknownPile(pile);
}

/** The pile that a move takes its cards from. */
export const sourcePile = (state: State, from: Source): Pile =>
  isFoundation(from) ? foundationPile(slotShowing(state, from)) : from;

/** The pile that a move puts a card on. */
export const targetPile = (state: State, to: Target, card: Card): Pile =>
  isFoundation(to) ? foundationPile(slotFor(state, card)) : to;

/** How a move names this pile as its source. The stock and an empty foundation are none. */
export function asSource(state: State, pile: Pile): Source | undefined {
  if (isColumn(pile) || isWaste(pile)) return pile;
  if (isFoundation(pile)) return foundationTop(state, foundationSlot(pile));
  return isStock(pile) ? undefined : unknownPile(pile);
}

/** How a move names this pile as its target. The stock and the waste take nothing. */
export function asTarget(pile: Pile | Target): Target | undefined {
  if (isColumn(pile)) return pile;
  if (isFoundation(pile)) return ANY_FOUNDATION;
  return isStock(pile) || isWaste(pile) ? undefined : unknownPile(pile);
}

/** Every source that a move could name in this state. Foundations that show the same card are one. */
export const allSources = (state: State): Source[] => [
  ...state.columns.keys(),
  WASTE,
  ...new Set(state.foundations.flatMap((_, slot) => foundationTop(state, slot) ?? [])),
];

/** Every target that a move could name. */
export const allTargets = (state: State): Target[] => [ANY_FOUNDATION, ...state.columns.keys()];
