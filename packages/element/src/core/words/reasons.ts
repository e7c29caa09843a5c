// The solver's reasons in the table's wording. A review, a puzzle and a coach all use these.
import type { GameRecord } from '@napoleon-solitaire/engine';
import type { ReasonParams } from '@napoleon-solitaire/solver';
import type { Judgement } from '@napoleon-solitaire/solver/tries';
import type { MessageKey } from './messages.ts';
import { shortLine } from './shorthand.ts';
import type { Words } from './words.ts';

/** Why some moves lose, with the line that shows it. */
export type Failure = Extract<Judgement, { verdict: 'unwinnable' }>;

export function reasonInWords(
  words: Words,
  { code, params }: { code: MessageKey; params: ReasonParams },
): string {
  const [card, guest] = (['card', 'guest'] as const).map((role) => {
    const name = params[role] && words.card(params[role]);
    return params.other === role ? words.say('other-card', { card: name }) : name;
  });
  return words.say(code, { ...params, card, guest });
}

/** `game` stands just after the moves that lose. */
export function failureInWords(words: Words, game: GameRecord, { cause, line, end }: Failure): string {
  const reason = reasonInWords(words, end);
  const sequel = line.length
    ? words.say('failing-line', { line: shortLine(words, game, line), reason })
    : reason;
  return cause ? `${reasonInWords(words, cause)} ${sequel}` : sequel;
}
