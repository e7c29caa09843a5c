/** The figures that the solver's benchmark last measured. They are data of the repository, not of the package. */
import adviceFile from '../../../figures/advice.json';
import type { AdviceResults, GameAdvice } from '../../../figures/advice.ts';
import file from '../../../figures/solver.json';
import type { GameResult, Results } from '../../../figures/solver.ts';

export { shareInterval } from '../../../figures/statistics.ts';
export type { Comparison, HabitResult, PartResult } from '../../../figures/advice.ts';
export type { GameResult, Interval } from '../../../figures/solver.ts';

// JSON has no pairs, so the type checker takes each interval for a list of any length.
export const results = file as unknown as Results;
export const adviceResults = adviceFile as unknown as AdviceResults;

export const benchmarkOfGame = (game: string): GameResult | undefined =>
  results.games.find(({ id }) => id === game);

export function benchmarkOfAdvice(game: string): GameAdvice {
  const advice = adviceResults.games[game];
  if (!advice) throw new Error(`The benchmark has not measured the advice on ${game}.`);
  return advice;
}
