export type {
  BadCard,
  Difficulty,
  Luck,
  Mistake,
  ReasonParams,
  Review,
  SolveResult,
  Suggestion,
  Survey,
} from './answers.ts';
export { chance } from './chance.ts';
export { difficulty } from './difficulty.ts';
export type { AbortOptions, Progress, SolveOptions, SurveyOptions } from './options.ts';
export { review } from './review.ts';
export { solve } from './solve.ts';
export { suggest, type SuggestOptions } from './suggest.ts';
export { survey } from './survey.ts';
