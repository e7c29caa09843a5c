// What the engine shares with the solver and the element, but the published package does not offer.
export { safeBankingScope } from './assist/safe-bank.ts';
export { nameCards, type NamedCards } from './card-notation.ts';
export { ACE, KING } from './cards.ts';
export { DRAW, isDraw } from './move.ts';
export {
  ANY_FOUNDATION,
  asSource,
  asTarget,
  formatPile,
  foundationPile,
  foundationSlot,
  hasPile,
  isColumn,
  isFoundation,
  isStock,
  isWaste,
  parsePile,
  type Pile,
  pileContents,
  pileKind,
  pileVersion,
  sourcePile,
  STOCK,
  targetPile,
  WASTE,
} from './piles.ts';
export { classicSettings, covers, type Scope } from './scope.ts';
export { tidy } from './text.ts';
