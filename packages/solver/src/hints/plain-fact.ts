import { isColumn, isDraw, liftedCards, suitOf } from '@napoleon-solitaire/engine';
import type { Suggestion } from '../answers.ts';
import { type Course, gainsOf, hostAt } from './aims.ts';

/** What the first move of a plan does, with no word of why. A few phrases cover every move. */
export function plainFact({ rules, moves, states }: Course): Suggestion['fact'] {
  const move = moves[0]!;
  const state = states[0]!;
  if (isDraw(move)) return { code: state.stock.length ? 'hint-draw' : 'hint-redeal', params: {} };
  const [gain] = gainsOf(rules, state, move);
  if (gain) return { code: `hint-${gain.kind}`, params: gain.params };

  const { from, to, count } = move;
  const card = liftedCards(state, from, count)[0]!;
  if (!isColumn(from)) return { code: 'hint-take-back', params: { card } };
  const host = hostAt(state, to);
  const uncovered = state.columns[from]!.cards.at(-count - 1);
  if (!uncovered) return { code: 'hint-space', params: { column: from + 1 } };
  const joinsSuit = host && suitOf(host) === suitOf(card) && suitOf(uncovered) !== suitOf(card);
  return joinsSuit
    ? { code: 'hint-suit', params: { card } }
    : { code: 'hint-uncover', params: { card: uncovered } };
}
