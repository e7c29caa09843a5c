// What the engine shares with the solver and the element, but the published package does not offer.
export { safeBankingScope } from './assist/safe-bank.ts';
export { nameCards, type NamedCards } from './card-notation.ts';
export { ACE, KING } from './cards.ts';
export { splitAtComments, withoutComments } from './comments.ts';
export { wordingKey } from './errors.ts';
export { dropRefusal } from './legality.ts';
export { DRAW, isDraw } from './move.ts';
export { splitWords } from './move-notation.ts';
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
export { asText, excerpt, tidy } from './text.ts';
export { noSuchGameWording } from './wording.ts';
