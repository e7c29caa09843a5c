export { applyMove } from './apply.ts';
export { searchDeadEnd } from './assist/dead-end.ts';
export { finishingMoves } from './assist/finish.ts';
export { isBuiltRun, planTransfer } from './assist/run-plan.ts';
export { safeBankingMoves } from './assist/safe-bank.ts';
export { hasUsefulDraw } from './assist/useful-draw.ts';
export { cardName, parseCard, rankNames, suitNames } from './card-notation.ts';
export {
  type Card,
  isRed,
  makeCard,
  orderedPack,
  rankOf,
  type Suit,
  suitOf,
  SUITS,
  suitUpTo,
} from './cards.ts';
export { dailyDeal, dealShape, dealtCount, parseDeal, randomDeal } from './deal.ts';
export { type ErrorPlace, SolitaireError, withPlace } from './errors.ts';
export { refusalParams } from './explain.ts';
export { createGame, type Game, type GameRecord, type GameView, type Status } from './game.ts';
export { canBuild, canCarry, legalMoves, liftRefusal, refusal } from './legality.ts';
export { formatMove, isTakeBack, liftedCards, type Move, type Transfer } from './move.ts';
export { MAX_MOVES, parseMove, splitMoves } from './move-notation.ts';
export { type GameOptions, resolveRules, type RuleOptions } from './options.ts';
export type { Source, Target } from './piles.ts';
export { formatPosition, MAX_POSITION_LENGTH, parsePosition } from './position-notation.ts';
export { hasPassAfter, type Rules, type Setting, settingNames, settings } from './rules.ts';
export { describeSetting, parseSetting, readBoolean } from './setting-notation.ts';
export {
  type Column,
  foundationSuit,
  foundationTop,
  hiddenCount,
  isWon,
  slotFor,
  slotShowing,
  type State,
} from './state.ts';
export { fillTemplate, type Params } from './template.ts';
export { isBlank, kebabCase, nameKey, nearestName } from './text.ts';
export {
  closestVariant,
  differingSettings,
  findVariant,
  ruleAttributes,
  rulesKey,
  type Variant,
  variants,
  variantWithRules,
} from './variants.ts';
export { type ErrorCode, inputWording, type RefusalCode, refusalWording } from './wording.ts';
