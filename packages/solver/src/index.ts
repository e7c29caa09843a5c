export type { Luck, ReasonParams, Review, SolveResult, Suggestion } from './answers.ts';
export type { Progress, SolveOptions } from './options.ts';
export { review } from './review.ts';
export { solve } from './solve.ts';
export { suggest, type SuggestOptions } from './suggest.ts';
