import {
  canBuild,
  canCarry,
  type Card,
  cardsAt,
  isColumn,
  isDraw,
  isFoundation,
  isWaste,
  isWon,
  KING,
  liftedCards,
  makeCard,
  rankOf,
  safeBankingMoves,
  suitOf,
  type Transfer,
  unknownPile,
} from '@napoleon-solitaire/engine';
import type { ReasonParams } from '../answers.ts';
import {
  type Aim,
  aimsOf,
  type Course,
  dependentMoves,
  gainsOf,
  hostAt,
  isSpace,
  NEAR,
  type Purpose,
} from './aims.ts';
import { guestsToCome } from './card-counts.ts';

/** What is known of the first move of a plan. */
interface Facts extends Course, Transfer {
  /** The lowest of the cards that move. */
  readonly card: Card;
  /** The card that it comes to lie on. */
  readonly host: Card | undefined;
  /** The cards that it leaves behind in a column or the waste. */
  readonly left: readonly Card[];
  /** The later moves that need it, by index. */
  readonly dependents: readonly number[];
  readonly aims: readonly Aim[];
}

const opensColumn = ({ kind }: Aim): boolean => kind === 'turn-up' || kind === 'space';
const isNear = ({ length }: Aim): boolean => length <= NEAR;
const stepTowards = (aim?: Aim): Purpose | undefined =>
  aim && [`hint-to-${aim.kind}`, aim.params, aim.length];
const spaceFor = (aim?: Aim): Purpose | undefined =>
  aim && [`hint-spend-to-${aim.kind}`, aim.params, aim.length];

/** For a reason about cards that stay where they are. One with the name of the card that moves is "the other". */
function markTwin({ card }: Facts, params: ReasonParams): ReasonParams {
  const other = (['card', 'guest'] as const).find((role) => params[role] === card);
  return other ? { ...params, other } : params;
}

/** Whether, within so many moves, the plan takes a card from the pile that the first move went to. */
const takesFromTarget = ({ moves, to }: Facts, length: number): boolean =>
  moves
    .slice(1, length)
    .some((move) => !isDraw(move) && (isFoundation(to) ? isFoundation(move.from) : move.from === to));

/** The next move that touches a column, if it puts a card there, and needs the first move to do so. */
function nextGuest({ moves, states, dependents }: Facts, column: unknown): [Card, number] | undefined {
  const index = moves.findIndex(
    (move, at) => at && !isDraw(move) && [move.from, move.to].includes(column as number),
  );
  const move = moves[index] as Transfer;
  if (!dependents.includes(index) || move.to !== column || !isColumn(move.to)) return undefined;
  return [liftedCards(states[index]!, move.from, move.count)[0]!, index + 1];
}

/** The card that the plan builds on the cards just moved. */
function hosting(
  facts: Facts,
  code: 'hint-host' | 'hint-back-host' | 'hint-spend-host',
): Purpose | undefined {
  const next = nextGuest(facts, facts.to);
  return next && [code, { card: hostAt(facts.states[1]!, facts.to), guest: next[0] }, next[1]];
}

/** What the plan does with the card that is uncovered. */
function uncovering(facts: Facts): Purpose | undefined {
  const { moves, from, host, left, dependents } = facts;
  const card = left.at(-1);
  if (!card || !isColumn(from)) return undefined;
  if (card === host) return ['hint-twin', { card, column: from + 1 }];
  const next = nextGuest(facts, from);
  if (next) {
    const [guest, length] = next;
    // To make room for the card's own return is no purpose.
    if (guest === facts.card && takesFromTarget(facts, length)) return undefined;
    return ['hint-uncover-host', markTwin(facts, { card, guest }), length];
  }
  const index = moves.findIndex((move, at) => at && !isDraw(move) && move.from === from);
  const move = moves[index] as Transfer;
  if (!dependents.includes(index) || !isColumn(move.to)) return undefined;
  const movesIt = facts.states[index]!.columns[from]!.cards.length === left.length;
  return movesIt ? ['hint-free', markTwin(facts, { card, column: move.to + 1 }), index + 1] : undefined;
}

const isBuriedByDraw = ({ states, from }: Facts): boolean => isWaste(from) && states[0]!.stock.length > 0;

/** A space is the dearest thing on the table, so a move into one always says what it buys. */
function whySpendSpace(facts: Facts, column: number): Purpose {
  const { states, card, left, aims } = facts;
  const emptyAgain = states.findIndex((state, at) => at && at <= NEAR && isSpace(state, column));
  return (
    spaceFor(aims.filter(isNear).find(opensColumn) ?? aims.find(isNear)) ??
    hosting(facts, 'hint-spend-host') ??
    (emptyAgain > 0 ? ['hint-borrow', { column: column + 1 }, emptyAgain] : undefined) ??
    spaceFor(aims[0]) ??
    (isBuriedByDraw(facts)
      ? ['hint-spend-rescue', { card }]
      : left.length
        ? ['hint-spend-uncover', markTwin(facts, { card: left.at(-1) })]
        : ['hint-spend-start', { card }])
  );
}

function safeBanking({ rules, states, from, to, card }: Facts): Purpose | undefined {
  const isSafe = isFoundation(to) && safeBankingMoves(rules, states[0]!)[0]?.move.from === from;
  return isSafe ? ['hint-safe', { card }] : undefined;
}

/** What a move is good for, when the rest of the plan makes no use of it. */
function lastingGood(facts: Facts): Purpose {
  const { rules, moves, states, from, to, card, host, left } = facts;
  const suit = suitOf(card);
  const uncovered = left.at(-1);
  if (isWon(states.at(-1)!)) return ['hint-to-win', {}, moves.length];
  if (isBuriedByDraw(facts)) return ['hint-rescue', { card }];
  const leavesOwnSuit = uncovered === makeCard(Math.min(rankOf(card) + 1, KING), suit);
  if (isColumn(from) && host && suitOf(host) === suit && !leavesOwnSuit)
    return [canCarry(rules, card, host) ? 'hint-run' : 'hint-suit-order', { card }];
  const blocked = left.findLast((other) => suitOf(other) === suit && rankOf(other) < rankOf(card));
  if (blocked && isColumn(to)) return ['hint-unblock', { card: blocked }];
  const opened = isColumn(from) ? uncovered : isColumn(to) && card;
  const [guest] = opened ? guestsToCome(rules, states[0]!, opened) : [];
  const hasPlace = (other: Card): boolean =>
    states[0]!.columns.some(({ cards }) => cards.length && canBuild(rules, other, cards.at(-1)!));
  if (guest && !hasPlace(guest)) return ['hint-offer', markTwin(facts, { guest })];
  if (uncovered) return ['hint-uncover', markTwin(facts, { card: uncovered })];
  if (isFoundation(to) && rankOf(card) < KING)
    return ['hint-foundation', { card: makeCard(rankOf(card) + 1, suit) }];
  if (isFoundation(to)) return ['hint-bank', { card }];
  if (isWaste(from)) return ['hint-waste', { card }];
  // No move from a column gets this far: it uncovers a card or makes a space.
  return isFoundation(from) || isColumn(from) ? ['hint-take-back', { card }] : unknownPile(from);
}

function factsOf(course: Course, move: Transfer): Facts {
  const { from, to, count } = move;
  const state = course.states[0]!;
  const dependents = dependentMoves(course);
  return {
    ...course,
    ...move,
    card: liftedCards(state, from, count)[0]!,
    host: hostAt(state, to),
    left: cardsAt(state, from).slice(0, -count),
    dependents,
    aims: aimsOf(course, dependents),
  };
}

/** Why a plan begins with this move: the best of its gains that a player can see coming. */
export function explainTransfer(course: Course, move: Transfer): Purpose {
  const { rules, moves, states } = course;
  const { from, to } = move;
  if (isWon(states.at(-1)!) && moves.every((each) => !isDraw(each) && isFoundation(each.to)))
    return [moves.length > 1 ? 'hint-finish' : 'hint-win', {}, moves.length];

  const facts = factsOf(course, move);
  const gain = gainsOf(rules, states[0]!, move).find(opensColumn);
  if (isColumn(to) && !facts.host) return spaceFor(gain) ?? whySpendSpace(facts, to);
  if (gain) {
    const isRefilled = gain.kind === 'space' && !isSpace(states[1]!, gain.params.column! - 1);
    return [isRefilled ? 'hint-refill' : `hint-${gain.kind}`, gain.params];
  }
  const near = facts.aims.filter(isNear);
  return (
    (isFoundation(from) ? hosting(facts, 'hint-back-host') : undefined) ??
    stepTowards(near.find(opensColumn)) ??
    safeBanking(facts) ??
    stepTowards(near[0]) ??
    uncovering(facts) ??
    hosting(facts, 'hint-host') ??
    stepTowards(facts.aims[0]) ??
    lastingGood(facts)
  );
}
