import type { Suit } from '@napoleon-solitaire/engine';
import type { Outline } from './outline.ts';
import { suitShape } from './suits.ts';

type Point = readonly [x: number, y: number];

/** For the Two to the Ten, the pips' distances below the centre: in each side column, and in the middle. */
const COLUMNS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], [-36, 36]],
  [[], [-36, 0, 36]],
  [[-36, 36], []],
  [[-36, 36], [0]],
  [[-36, 0, 36], []],
  [[-36, 0, 36], [-18]],
  [
    [-36, 0, 36],
    [-18, 18],
  ],
  [[-36, -12, 12, 36], [0]],
  [
    [-36, -12, 12, 36],
    [-24, 24],
  ],
];

/** The centres of the pips of a Two to a Ten, in the traditional layout. */
export function pipCentres(rank: number): Point[] {
  const [sides, middle] = COLUMNS[rank - 2]!;
  return [32, 50, 68].flatMap((x) => (x === 50 ? middle : sides).map((y): Point => [x, 70 + y]));
}

/** All of a card's pips, with those below the middle upside down. They shrink as the card fills. */
export function pips(rank: number, suit: Suit): Outline {
  const height = rank < 4 ? 25 : rank < 9 ? 20 : 18.5;
  return pipCentres(rank)
    .map(([x, y]) => suitShape(suit, x, y, y > 70 ? -height : height))
    .join('');
}
