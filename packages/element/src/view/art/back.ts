import type { TemplateResult } from 'lit';
import { disc, star, wreath } from './ornaments.ts';
import { doubleEnded, mirrored, place, repeat, type Outline } from './outline.ts';
import { picture } from './paint.ts';

const BEE = mirrored(
  'M0 -12Q4 -12 3 -8L0 -7M0 -7Q6 -7 3 -1L0 0M0 1L3 0L4 3L0 4M0 5L4 4L4 7L0 8M0 9L4 8Q3 12 0 15' +
    'M4 -6C20 -3 16 14 7 3ZM1 -11Q3 -17 7 -15Q3 -16 2 -11',
);

/** Seven rows of five diamonds, which fill the inner frame exactly. */
const inEachCell = (shape: Outline): Outline =>
  repeat(35, (index) => place(shape, 18 + (index % 5) * 16, 70 + (Math.floor(index / 5) - 3) * (120 / 7)));

const BACK = picture([
  ['back', 'M8 4h84q4 0 4 4v124q0 4-4 4H8q-4 0-4-4V8q0-4 4-4'],
  ['wire', inEachCell('M0 -8.57L8 0L0 8.57L-8 0Z')],
  ['gilt', inEachCell(star(0, 0, 4))],
  ['back', disc(50, 70, 32)],
  [
    'wire',
    doubleEnded('M7.5 132.5L7.5 7.5L92.5 7.5M10 130L10 10L90 10') + disc(50, 70, 32) + disc(50, 70, 30),
  ],
  ['gilt', wreath(23) + place(BEE, 50, 69, 1.1)],
]);

/** The back of every card: a bee in a laurel wreath, on a lattice of stars. */
export const cardBack = (): TemplateResult => BACK;
