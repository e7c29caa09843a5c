// The solver's answers as the player is shown them.
import { hiddenCount, isDraw, parseMove, type State, STOCK } from '@napoleon-solitaire/engine';
import type { SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Remark } from '../notices/notice.ts';
import { type Highlights, transferEnds } from '../game/spot.ts';
import type { MessageKey } from '../words/messages.ts';
import { Words } from '../words/words.ts';

export function reasonInWords(
  words: Words,
  { code, params }: { code: MessageKey; params: Suggestion['params'] },
): string {
  return words.sayOfCards(code, params, { card: params.card, guest: params.guest });
}

export function moveInWords(words: Words, state: State, text: string): string {
  const move = parseMove(text);
  const drawKey = state.stock.length ? 'advice-draw' : 'advice-turn';
  return isDraw(move) ? words.say(drawKey) : words.transfer(state, move);
}

export function moveHighlights(state: State, text: string): Highlights {
  const move = parseMove(text);
  if (isDraw(move)) return { marks: [STOCK] };
  const { spot, target } = transferEnds(state, move);
  return { marks: [target], lifted: spot };
}

/** The same move, with its bare fact for a reason if the reason would tell that the game can be won. */
export function withoutVerdict(hint: Suggestion): Suggestion {
  const { move, code, fact } = hint;
  if (code !== 'hint-to-win' && code !== 'hint-finish') return hint;
  return { ...hint, ...fact, reason: reasonInWords(new Words(), fact), plan: [move] };
}

export function hintRemark(words: Words, state: State, suggestion: Suggestion | undefined): Remark {
  if (!suggestion) return { text: words.say('no-hint') };
  const reason = reasonInWords(words, suggestion);
  return { text: words.say('hinted', { move: moveInWords(words, state, suggestion.move), reason }) };
}

export function verdictRemark(words: Words, state: State, result: SolveResult): Remark {
  const detail = hiddenCount(state) || state.stock.length ? words.say('peeked') : undefined;
  if (result.verdict === 'unknown') return { text: words.say('undecided'), detail };
  if (result.verdict === 'winnable') return { text: words.say('winnable'), tone: 'good', detail };
  return { text: words.say('unwinnable', { reason: reasonInWords(words, result) }), tone: 'bad', detail };
}
