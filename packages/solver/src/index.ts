export type { ReasonParams, SolveResult, Suggestion } from './answers.ts';
export type { Progress, SolveOptions } from './options.ts';
export type { Luck, Review } from './review/answer.ts';
export { review } from './review.ts';
export { solve } from './solve.ts';
export { suggest, type SuggestOptions } from './suggest.ts';
