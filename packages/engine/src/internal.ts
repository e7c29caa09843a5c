// What the engine shares with the solver and the element, but the published package does not offer.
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
export { fortyThieves } from './variant-table.ts';
