export { describeRules } from './core/words/describe-rules.ts';
export type { MessageKey, Messages } from './core/words/messages.ts';
export { shippedLanguages } from './core/words/shipped-languages.ts';
export { default as defaultMessages } from './locales/en.ts';
