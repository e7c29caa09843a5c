import type { ChanceFigures } from '../../../../figures/solver.ts';
import { round } from '../../../../figures/statistics.ts';

export interface Forecast {
  readonly chance: number;
  readonly isWon: boolean;
}

const FIFTHS = 5;

const mean = (forecasts: readonly Forecast[], valueOf: (forecast: Forecast) => number): number =>
  forecasts.reduce((sum, forecast) => sum + valueOf(forecast), 0) / forecasts.length;

/** How good some forecasts are. Brier skill is 0 for always giving the overall share of wins, and 1 for certainty. */
export function skillOf(forecasts: readonly Forecast[]): ChanceFigures {
  const won = mean(forecasts, ({ isWon }) => Number(isWon));
  const error = mean(forecasts, ({ chance, isWon }) => (chance - Number(isWon)) ** 2);
  const fifths = Array.from({ length: FIFTHS }, (_, fifth) =>
    forecasts.filter(({ chance }) => Math.min(FIFTHS - 1, Math.floor(chance * FIFTHS)) === fifth),
  );
  return {
    positions: forecasts.length,
    brierSkill: round(1 - error / (won * (1 - won)), 2),
    fifths: fifths
      .filter((group) => group.length)
      .map((group) => ({
        positions: group.length,
        said: round(
          mean(group, ({ chance }) => chance),
          3,
        ),
        won: round(
          mean(group, ({ isWon }) => Number(isWon)),
          3,
        ),
      })),
  };
}
