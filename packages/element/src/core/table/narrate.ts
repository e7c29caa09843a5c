import { isColumn, isDraw, type Move, parseMove, type State } from '@napoleon-solitaire/engine';
import type { Turn } from '../game/session.ts';
import type { Words } from '../words/words.ts';

const MOST_STEPS_READ_OUT = 8;

/** A move that has been played, with what it brought to light. */
function outcome(words: Words, before: State, move: Move, after: State): string {
  if (isDraw(move)) {
    const drawn = after.waste.at(-1);
    return drawn
      ? words.say('drew', { card: words.card(drawn) })
      : words.say('turned-over', { pass: after.pass });
  }
  const text = words.transfer(before, move);
  if (!isColumn(move.from)) return text;
  const { cards, hidden } = before.columns[move.from]!;
  const top = after.columns[move.from]!.cards.at(-1);
  if (!top || cards.length - move.count !== hidden) return text;
  return `${text} ${words.say(hidden ? 'uncovered' : 'refilled', { card: words.card(top) })}`;
}

const stepsIn = (turns: readonly Turn[]): number => turns.reduce((sum, { steps }) => sum + steps.length, 0);

/** What happened in some turns, for a screen reader. */
export function narrate(words: Words, turns: readonly Turn[]): string {
  const count = stepsIn(turns);
  if (count > MOST_STEPS_READ_OUT) return words.say('many-moves', { count });
  return turns
    .flatMap(({ steps, states }) =>
      steps.map(({ move }, at) => outcome(words, states[at]!, parseMove(move), states[at + 1]!)),
    )
    .join(' ');
}

/** The same for turns that were taken back, given in the order that they were played. */
export function narrateUndo(words: Words, turns: readonly Turn[]): string {
  const count = stepsIn(turns);
  return count > MOST_STEPS_READ_OUT
    ? words.say('undone-many', { count })
    : words.say('undone', { moves: narrate(words, turns) });
}
