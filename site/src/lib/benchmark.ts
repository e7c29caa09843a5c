/** The figures that the solver's benchmark last measured. They are data of the repository, not of the package. */
import adviceFile from '../../../figures/advice.json';
import type { AdviceResults, GameAdvice } from '../../../figures/advice.ts';
import oddsFile from '../../../figures/odds.json';
import type { OddsResults } from '../../../figures/odds.ts';
import file from '../../../figures/solver.json';
import type { GameResult, Results } from '../../../figures/solver.ts';
import type { Sample } from './odds.ts';

export { shareInterval } from '../../../figures/statistics.ts';
export type { Comparison } from '../../../figures/advice.ts';
export type { GameResult } from '../../../figures/solver.ts';

// JSON has no pairs, so the type checker takes each interval for a list of any length.
export const results = file as unknown as Results;
export const adviceResults = adviceFile as unknown as AdviceResults;
export const oddsResults: OddsResults = oddsFile;

export const benchmarkOfGame = (game: string): GameResult | undefined =>
  results.games.find(({ id }) => id === game);

/** From the benchmark if the game is in it, and otherwise from its survey. */
export function oddsOf(game: string): Sample {
  const surveyed = oddsResults.games[game];
  if (surveyed) return surveyed;
  const result = benchmarkOfGame(game);
  if (!result) throw new Error(`${game} has no odds. Run: npm run bench -- odds`);
  const { deals, winnable, unwinnable, unknown } = result.solve;
  return {
    deals,
    winnable,
    unwinnable,
    unknown,
    wonByHints: result.suggest.won,
    hintDeals: result.suggest.deals,
  };
}

export function benchmarkOfAdvice(game: string): GameAdvice {
  const advice = adviceResults.games[game];
  if (!advice) throw new Error(`The benchmark has not measured the advice on ${game}.`);
  return advice;
}
