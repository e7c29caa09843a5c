export { describeRules } from './core/words/describe-rules.ts';
export { registerLocale } from './core/words/locales.ts';
export { defaultMessages, type MessageKey, type Messages } from './core/words/messages.ts';
export { shippedLanguages } from './core/words/shipped-languages.ts';
