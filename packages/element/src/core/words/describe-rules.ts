import { dealShape, type Rules } from '@napoleon-solitaire/engine';
import type { MessageKey, Messages } from './messages.ts';
import { Words } from './words.ts';

export function ruleSentences(rules: Rules, words: Words): string[] {
  const { decks, draw, passes } = rules;
  const keys: MessageKey[] = [
    'rule-aim',
    `rule-build-${rules.build}`,
    `rule-runs-${rules.runs}`,
    `rule-spaces-${rules.spaces}`,
    ...(dealShape(rules).some(({ hidden }) => hidden) ? (['rule-face-down'] as const) : []),
    `rule-draw-${draw > 1 ? 'many' : 'one'}`,
    `rule-passes-${passes === 'unlimited' ? passes : passes > 1 ? 'many' : 'one'}`,
    `rule-take-back-${rules.takeBack}`,
  ];
  return keys.map((key) => words.say(key, { cards: decks * 52, foundations: decks * 4, draw, passes }));
}

/** The rules as short sentences, as the element's rules panel gives them. */
export const describeRules = (rules: Rules, messages?: Messages): string[] =>
  ruleSentences(rules, new Words(messages));
