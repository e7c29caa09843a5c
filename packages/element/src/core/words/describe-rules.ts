import { dealShape, type Rules } from '@napoleon-solitaire/engine';
import type { MessageKey, Messages } from './messages.ts';
import { Words } from './words.ts';

function passesKey({ passes }: Rules): MessageKey {
  if (passes === 'unlimited') return 'rule-passes-unlimited';
  return passes > 1 ? 'rule-passes-many' : 'rule-passes-one';
}

/** The sentence for each setting, in the order that they are read. Undefined where the table shows it plainly. */
const sentenceKeys = (rules: Rules): Record<keyof Rules, MessageKey | undefined> => ({
  decks: 'rule-aim',
  columns: undefined,
  depth: undefined,
  build: `rule-build-${rules.build}`,
  runs: `rule-runs-${rules.runs}`,
  spaces: `rule-spaces-${rules.spaces}`,
  faceDown: dealShape(rules).some(({ hidden }) => hidden) ? 'rule-face-down' : undefined,
  draw: rules.draw > 1 ? 'rule-draw-many' : 'rule-draw-one',
  passes: passesKey(rules),
  takeBack: `rule-take-back-${rules.takeBack}`,
});

export function ruleSentences(rules: Rules, words: Words): string[] {
  const { decks, draw, passes } = rules;
  const values = { cards: decks * 52, foundations: decks * 4, draw, passes };
  return Object.values(sentenceKeys(rules)).flatMap((key) => (key ? words.say(key, values) : []));
}

/** The rules as short sentences, as the element's rules panel gives them. */
export const describeRules = (rules: Rules, messages?: Messages): string[] =>
  ruleSentences(rules, new Words(messages));
