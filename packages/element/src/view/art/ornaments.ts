import { mirrored, place, repeat, type Outline } from './outline.ts';

/** Two laurel leaves that grow upwards from the origin. */
export const LEAF_PAIR = mirrored('M0 0Q0 -7 5 -10Q6 -3 0 0');

/** Copies of an outline turned evenly about the origin. */
export const rosette = (count: number, petal: Outline): Outline =>
  repeat(count, (index) => place(petal, 0, 0, 1, (2 * Math.PI * index) / count));

/** Two laurel branches that rise round the centre of the card and stay open at the top. */
export function wreath(radius: number): Outline {
  const lowest = place(LEAF_PAIR, 0, 26, 0.8, -1.45);
  const branch = repeat(9, (index) => place(lowest, 0, 0, 1, 0.02 + index * 0.29));
  return place(mirrored(branch), 50, 70, radius / 26);
}

export const star = (x: number, y: number, radius: number): Outline =>
  place('M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9', x, y, radius / 9);

export const disc = (x: number, y: number, radius: number): Outline =>
  place(mirrored('M0 -9C5 -9 9 -5 9 0S5 9 0 9'), x, y, radius / 9);
