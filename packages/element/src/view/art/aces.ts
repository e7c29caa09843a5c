import type { Suit } from '@napoleon-solitaire/engine';
import { star, wreath } from './ornaments.ts';
import { mirrored, place } from './outline.ts';
import type { Layer } from './paint.ts';
import { suitShape } from './suits.ts';

const CROWN = mirrored('M0 -8L3 0L7 -5L8 1L13 -3L10 6L0 6M0 7L10 7L10 9L0 9');

/** Each Ace has its pip in a laurel wreath. By custom the spade is the grandest: crowned and inlaid. */
export const ace = (suit: Suit): Layer[] =>
  suit === 'S'
    ? [
        ['ink', suitShape(suit, 50, 68, 52)],
        ['wire', place(mirrored('M0 -20C6 -11 20 -4 20 7C20 16 8 19 0 7'), 50, 68, 0.95)],
        ['gilt', wreath(33) + place(CROWN, 50, 30) + star(50, 65, 7)],
      ]
    : [
        ['ink', suitShape(suit, 50, 70, 38)],
        ['gilt', wreath(30) + star(50, 39, 5)],
      ];
