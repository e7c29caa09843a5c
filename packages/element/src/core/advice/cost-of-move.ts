import {
  type Card,
  foundationSuit,
  isDraw,
  isFoundation,
  liftedCards,
  parseMove,
  pileContents,
  rankOf,
  type State,
  suitOf,
  targetPile,
} from '@napoleon-solitaire/engine';
import type { Words } from '../words/words.ts';

/** Whether the card would take the only place that is ready for it, while its twin is still to be banked. */
function leavesTwinWaiting(state: State, card: Card): boolean {
  const heights = state.foundations.filter((_, slot) => foundationSuit(state, slot) === suitOf(card));
  const waiting = heights.filter((height) => height < rankOf(card));
  return waiting.length > 1 && waiting.filter((height) => height === rankOf(card) - 1).length === 1;
}

/** What a move gives up, as far as the table shows it. A proof by search has no other story to tell. */
export function costOfMove(words: Words, state: State, text: string): string | undefined {
  const move = parseMove(text);
  if (isDraw(move)) {
    const card = state.waste.at(-1);
    return card && state.stock.length ? words.sayOfCards('cost-buries', {}, { card }) : undefined;
  }
  const card = liftedCards(state, move.from, move.count)[0]!;
  if (isFoundation(move.to)) {
    return words.sayOfCards(leavesTwinWaiting(state, card) ? 'cost-twin' : 'cost-banks', {}, { card });
  }
  const covered = pileContents(state, targetPile(state, move.to, card)).cards.at(-1);
  return covered ? words.sayOfCards('cost-covers', {}, { card: covered }) : words.say('cost-space');
}
