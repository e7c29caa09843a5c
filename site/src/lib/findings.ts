/** Puts the benchmark's figures into words, so that a new run of it also changes what the pages conclude. */
import type { Comparison, HabitResult, PartResult } from '../../../figures/advice.ts';
import type { GameResult, Interval } from '../../../figures/solver.ts';
import { countOf, percent } from './words.ts';

/** Two shares from 0 to 1 as a range, such as `61–67%`. */
export const formatInterval = ([low, high]: Interval): string => `${Math.round(low * 100)}–${percent(high)}`;

/** An interval on a chart, with its figures in words. */
export interface ChartMark {
  readonly interval: Interval;
  readonly estimate?: number;
  readonly text: string;
}

export function shareMark(interval: Interval, estimate?: number): ChartMark {
  const range = formatInterval(interval);
  return { interval, estimate, text: estimate === undefined ? range : `${percent(estimate)} (${range})` };
}

/** A difference between two shares, in percentage points. */
export function formatPoints(difference: number): string {
  const points = Math.abs(difference * 100).toFixed(1);
  return Number(points) ? `${difference < 0 ? '−' : '+'}${points}` : '0';
}

function verdictOn({ differenceInterval: [low, high] }: Comparison): string {
  if (low > 0) return 'A clear gain';
  return high < 0 ? 'A clear loss' : 'No clear difference';
}

export function partFinding(part: PartResult): string {
  const { deals, wonWith, wonWithout, without } = part;
  return (
    `${verdictOn(part)} for the hint player. It won ${wonWith} of ${countOf(deals, 'deal')}. ` +
    `Without ${without}, it won ${wonWithout}.`
  );
}

export function habitFinding(habit: HabitResult): string {
  const { deals, wonWith, wonWithout } = habit;
  return (
    `${verdictOn(habit)} for the simple player. It won ${wonWithout} of ${countOf(deals, 'deal')} ` +
    `before it learned this habit, and ${wonWith} after.`
  );
}

export function solverFinding({ solve: { deals, winnable, unwinnable, unknown } }: GameResult): string {
  const undecided = unknown ? `, and ran out of time on ${unknown}` : '';
  return (
    `Seeing every card, the solver won ${winnable} of ${countOf(deals, 'deal')}. ` +
    `It proved ${unwinnable || 'none'} impossible${undecided}.`
  );
}

/** The hint player is the benchmark's program that always plays the hint, and so sees no hidden card. */
export const hintPlayerFinding = ({ suggest: { deals, won } }: GameResult): string =>
  `Seeing only what you would see, the hint player won ${won} of ${countOf(deals, 'deal')}, or ${percent(won / deals)}.`;
