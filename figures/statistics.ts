import type { Interval } from './solver.ts';

/** The normal deviate for 95%. */
const Z = 1.96;

export const round = (value: number, digits: number): number => Number(value.toFixed(digits));

/** The value that this share of the values lie below. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;

/** Wilson's interval for a share. */
export function shareInterval(count: number, total: number): Interval {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return [round(Math.max(0, centre - reach), 4), round(centre + reach, 4)];
}

/** Agresti and Min's interval for the difference between two shares of the same deals. */
export function pairedInterval(onlyFirst: number, onlySecond: number, total: number): Interval {
  const pairs = total + 2;
  const lead = onlyFirst - onlySecond;
  const reach = Z * Math.sqrt(onlyFirst + onlySecond + 1 - lead ** 2 / pairs);
  return [round((lead - reach) / pairs, 4), round((lead + reach) / pairs, 4)];
}
