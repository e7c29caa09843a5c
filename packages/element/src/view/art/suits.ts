import type { Suit } from '@napoleon-solitaire/engine';
import { mirrored, place, type Outline } from './outline.ts';

/** Right halves, 100 high about the origin. The club's deep notches tell it from the spade when small. */
const HALVES: Record<Suit, Outline> = {
  C: 'M0 -50C22 -50 30 -26 13 -9C32 -20 49 -7 49 10C49 36 14 41 4 15Q5 40 18 50L0 50',
  S: 'M0 -50C12 -28 43 -12 43 13C43 36 14 40 4 22Q6 42 18 50L0 50',
  H: 'M0 -26C6 -56 46 -54 46 -20C46 4 14 22 0 50',
  D: 'M0 -52Q17 -23 40 0Q17 23 0 52',
};

/** A suit's shape centred on a point. A negative height turns it upside down. */
export const suitShape = (suit: Suit, x: number, y: number, height: number): Outline =>
  place(mirrored(HALVES[suit]), x, y, height / 100);
