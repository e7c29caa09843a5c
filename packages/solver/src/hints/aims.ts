// Finds what a plan gains by its first move.
import {
  applyMove,
  type Card,
  hiddenCount,
  isColumn,
  isDraw,
  isFoundation,
  isWaste,
  legalMoves,
  liftedCards,
  type Move,
  refusal,
  type Rules,
  type State,
  type Target,
} from '@napoleon-solitaire/engine';
import type { ReasonParams } from '../answers.ts';
import type { HintCode } from '../wording.ts';
import { bankedCopies } from './card-counts.ts';

/** A plan, with the positions before and after each move. Unseen cards are blank. */
export interface Course {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly states: readonly State[];
}

/** Something plainly worth having, and how many moves of the plan it takes. */
export interface Aim {
  readonly kind: 'turn-up' | 'space' | 'bank' | 'waste';
  readonly params: ReasonParams;
  readonly length: number;
}

/** Why a move is advised. `length` is how many moves of the plan the reason covers, and is 1 by default. */
export type Purpose = readonly [code: HintCode, params?: ReasonParams, length?: number];

/** A player can follow about so many moves ahead. */
export const NEAR = 8;
/** Nothing is looked for beyond so many moves, which is enough to draw through a whole stock. */
const FAR = 120;

/** The card that a move to this place would cover. */
export const hostAt = (state: State, to: Target): Card | undefined =>
  isColumn(to) ? state.columns[to]!.cards.at(-1) : undefined;

export const isSpace = (state: State, to: Target): boolean => isColumn(to) && !hostAt(state, to);

/** What a move plainly achieves, the best first. */
export function gainsOf(rules: Rules, state: State, move: Move, length = 1): Aim[] {
  if (isDraw(move)) return [];
  const { from, to, count } = move;
  const [card] = liftedCards(state, from, count);
  const gains: Aim[] = [];
  if (isColumn(from)) {
    const params = { column: from + 1 };
    const turnsUp = hiddenCount(applyMove(rules, state, move)) < hiddenCount(state);
    const empties = state.columns[from]!.cards.length === count && !isSpace(state, to);
    if (turnsUp || empties) gains.push({ kind: turnsUp ? 'turn-up' : 'space', params, length });
  }
  if (isFoundation(to)) gains.push({ kind: 'bank', params: { card }, length });
  else if (isWaste(from)) gains.push({ kind: 'waste', params: { card }, length });
  return gains;
}

/** The indexes of the moves that could not be played if the first were left out. */
export function dependentMoves({ rules, moves, states }: Course): number[] {
  const indexes: number[] = [];
  let withoutFirst = states[0]!;
  for (let index = 1; index < Math.min(moves.length, FAR); index++) {
    const move = moves[index]!;
    const lifted = (state: State): string =>
      isDraw(move) ? '' : liftedCards(state, move.from, move.count).join();
    if (refusal(rules, withoutFirst, move) || lifted(withoutFirst) !== lifted(states[index]!))
      indexes.push(index);
    else withoutFirst = applyMove(rules, withoutFirst, move);
  }
  return indexes;
}

const nameOf = ({ kind, params }: Aim): string => kind + (params.card ?? params.column);

/** The gains of the moves at these indexes, in order, less those that would mislead as the aim of the first move. */
export function aimsOf({ rules, moves, states }: Course, indexes: readonly number[]): Aim[] {
  const first = moves[0]!;
  const start = states[0]!;
  // It would be odd to advise steps towards a gain that a single move could have now.
  const atHand = legalMoves(rules, start)
    .filter((move) => !isDraw(move) && !isSpace(start, move.to))
    .flatMap((move) => gainsOf(rules, start, move).map(nameOf));
  const seemsToHinder = ({ params: { card, column } }: Aim): boolean =>
    !isDraw(first) &&
    (card
      ? [...liftedCards(start, first.from, first.count), hostAt(start, first.to)].includes(card)
      : column! - 1 === first.to);
  const onlyRestores = ({ kind, params, length }: Aim): boolean =>
    kind === 'space'
      ? isSpace(start, params.column! - 1)
      : kind === 'bank' && bankedCopies(states[length]!, params.card!) <= bankedCopies(start, params.card!);
  return indexes
    .flatMap((index) => gainsOf(rules, states[index]!, moves[index]!, index + 1))
    .filter((aim) => !atHand.includes(nameOf(aim)) && !seemsToHinder(aim) && !onlyRestores(aim));
}
