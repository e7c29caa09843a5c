import {
  applyMove,
  hiddenCount,
  liftedCards,
  type Move,
  refusal,
  type Rules,
  type State,
  suitOf,
  type Transfer,
} from '@napoleon-solitaire/engine';
import { isColumn, isDraw, isFoundation, isWaste } from '@napoleon-solitaire/engine/internal';
import { because, type Reason, type ReasonParams } from '../answers.ts';
import type { HintCode } from '../wording.ts';

interface Gain {
  readonly kind: 'turn-up' | 'bank' | 'space' | 'waste';
  readonly params: ReasonParams;
}

/** What a move plainly achieves, if anything. */
function gainOf(move: Move, before: State, after: State): Gain | undefined {
  if (isDraw(move)) return undefined;
  const { from, to, count } = move;
  const [card] = liftedCards(before, from, count);
  if (isFoundation(to)) return { kind: 'bank', params: { card } };
  if (isWaste(from)) return { kind: 'waste', params: { card } };
  if (!isColumn(from)) return undefined;
  const params = { column: from + 1 };
  if (hiddenCount(after) < hiddenCount(before)) return { kind: 'turn-up', params };
  return before.columns[from]!.cards.length === count ? { kind: 'space', params } : undefined;
}

/** The first gain of a plan that would not come about if its first move were left out. */
function laterGain(
  rules: Rules,
  moves: readonly Move[],
  states: readonly State[],
): [Gain, number] | undefined {
  let withoutFirst = states[0]!;
  for (let index = 1; index < moves.length; index++) {
    const move = moves[index]!;
    const lifted = (state: State): string =>
      isDraw(move) ? '' : liftedCards(state, move.from, move.count).join();
    const gain = gainOf(move, states[index]!, states[index + 1]!);
    if (!refusal(rules, withoutFirst, move) && lifted(withoutFirst) === lifted(states[index]!)) {
      withoutFirst = applyMove(rules, withoutFirst, move);
    } else if (gain) return [gain, index + 1];
  }
  return undefined;
}

/** Describes a move that only rearranges the columns, or takes a card back. */
function describeTidying({ from, to, count }: Transfer, state: State): Reason<HintCode> {
  const card = liftedCards(state, from, count)[0]!;
  const host = isColumn(to) && state.columns[to]!.cards.at(-1);
  const uncovered = isColumn(from) && state.columns[from]!.cards.at(-count - 1);
  if (!uncovered) return because('hint-take-back', { card });
  const joinsSuit = host && suitOf(host) === suitOf(card) && suitOf(uncovered) !== suitOf(card);
  return joinsSuit ? because('hint-suit', { card }) : because('hint-uncover', { card: uncovered });
}

/** Why the first move of a plan is worth making. `states` are the positions before and after each move. */
export function explain(
  rules: Rules,
  moves: readonly Move[],
  states: readonly State[],
): [reason: Reason<HintCode>, movesToAim: number] {
  const move = moves[0]!;
  const state = states[0]!;
  const gain = gainOf(move, state, states[1]!);
  if (gain) return [because(`hint-${gain.kind}`, gain.params), 1];
  const later = laterGain(rules, moves, states);
  if (later) return [because(`hint-to-${later[0].kind}`, later[0].params), later[1]];
  if (isDraw(move)) return [because(state.stock.length ? 'hint-draw' : 'hint-redeal'), 1];
  return [describeTidying(move, state), 1];
}
