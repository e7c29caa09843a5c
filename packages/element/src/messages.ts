export { describeRules } from './core/words/describe-rules.ts';
export { defaultMessages, type MessageKey, type Messages } from './core/words/messages.ts';
