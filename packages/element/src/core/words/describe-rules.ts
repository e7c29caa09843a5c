import { dealShape, type Rules } from '@napoleon-solitaire/engine';
import { canonicalTag } from './locales.ts';
import type { MessageKey, Messages } from './messages.ts';
import { Words } from './words.ts';

/** The sentence for each setting, in the order that they are read. Undefined if the cards make it obvious. */
const sentenceKeys = (rules: Rules): Record<keyof Rules, MessageKey | undefined> => ({
  decks: 'rule-aim',
  columns: undefined,
  depth: undefined,
  build: `rule-build-${rules.build}`,
  runs: `rule-runs-${rules.runs}`,
  spaces: `rule-spaces-${rules.spaces}`,
  faceDown: dealShape(rules).some(({ hidden }) => hidden) ? 'rule-face-down' : undefined,
  draw: 'rule-draw',
  passes: rules.passes === 'unlimited' ? 'rule-passes-unlimited' : 'rule-passes',
  takeBack: `rule-take-back-${rules.takeBack}`,
});

export function ruleSentences(rules: Rules, words: Words): string[] {
  const { decks, draw, passes } = rules;
  const values = { cards: decks * 52, foundations: decks * 4, draw, passes };
  return Object.values(sentenceKeys(rules)).flatMap((key) => (key ? words.say(key, values) : []));
}

/** The rules as short sentences, as the element's rules panel gives them. `language` is that of `messages`. */
export const describeRules = (rules: Rules, messages: Messages = {}, language = 'en'): string[] =>
  ruleSentences(rules, new Words({}, [{ language: canonicalTag(language) ?? 'en', messages }]));
