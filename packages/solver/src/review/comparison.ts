import type { Move } from '@napoleon-solitaire/engine';
import type { Task } from '../support/pacing.ts';
import type { PlayOuts } from './play-outs.ts';

/** How two choices fared. The two totals count wins, and the chances of play-outs that ended on an estimate. */
export interface Comparison {
  readonly tried: number;
  readonly played: number;
  readonly rival: number;
  /** How much more often the rival wins. */
  readonly gain: number;
  /** Whether the gain is worth telling of, and too large to be an accident of the guesses. */
  readonly isConfirmed: boolean;
}

/** A smaller gain is not worth calling a mistake. */
export const LEAST_GAIN = 0.05;
/** The play-outs are looked at after each so many. A gain is confirmed no sooner than the second look. */
const LOOK_EVERY = 8;
/** A gain is confirmed at so many standard errors above 0. It is more than the usual two, as there are many looks. */
const SURE_ERRORS = 2.5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function standardError(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length);
}

/** Plays both choices out until the difference is clear, or cannot become so. Undefined if too few were played. */
export function* compare(
  playOuts: PlayOuts,
  played: readonly Move[],
  rival: readonly Move[],
): Task<Comparison | undefined> {
  const { count, isComplete } = playOuts;
  const own: number[] = [];
  const gains: number[] = [];
  let comparison: Comparison | undefined;
  while (own.length < count) {
    const difference = yield* playOuts.gain(played, rival, own.length);
    if (difference === undefined) break;
    own.push((yield* playOuts.result(played, own.length))!);
    const tried = gains.push(difference);
    const isExact = isComplete && tried === count;
    if (!isExact && tried % LOOK_EVERY) continue;

    const gain = sum(gains) / tried;
    const error = isExact ? 0 : standardError(gains);
    const isEnough = isExact || tried > LOOK_EVERY;
    const isConfirmed = isEnough && gain >= LEAST_GAIN && gain > SURE_ERRORS * error;
    comparison = { tried, played: sum(own), rival: sum(own) + sum(gains), gain, isConfirmed };
    // The error that would be left after all the guesses.
    const leastError = error * Math.sqrt(tried / count);
    const isHopeless = gain + error < Math.max(LEAST_GAIN, SURE_ERRORS * leastError);
    if (!isComplete && (isConfirmed || isHopeless)) break;
  }
  return comparison;
}
