/** The figures that the solver's benchmark last measured. They are data of the repository, not of the package. */
import file from '../../../packages/solver/bench/results.json';
import type { AdviceResult, GameResult, Interval, Results } from '../../../packages/solver/bench/results.ts';

export type { AdviceResult, GameResult, Interval };

// JSON has no pairs, so the type checker takes each interval for a list of any length.
export const results = file as unknown as Results;

export const benchmarkOfGame = (game: string): GameResult | undefined =>
  results.games.find(({ id }) => id === game);

export const benchmarkOfAdvice = (game: string): AdviceResult[] =>
  results.advice.filter((each) => each.game === game);
