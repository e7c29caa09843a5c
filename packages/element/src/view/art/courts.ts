import type { Suit } from '@napoleon-solitaire/engine';
import { disc, LEAF_PAIR, rosette } from './ornaments.ts';
import { flip, mirrored, place, repeat } from './outline.ts';
import type { Layer, Paint } from './paint.ts';

// The figures are drawn at twice the card's scale, about x = 0, from the top edge to the waist at y = 140.
// Shapes that reach the waist are left open there, so that they run on into the other end without a seam.

const COAT: Layer = ['robe', 'M-64 140C-66 96 -44 104 -18 90L18 90C44 104 66 96 64 140'];
const SASH: Layer = ['silk', 'M-13 140L-46 106L-28 98L13 140'];

const RAY = 'M0 0L-3 -7L0 -14L3 -7Z';

const FACE: Layer[] = [
  ['skin', mirrored('M0 40L19 40C22 64 19 76 13 83Q6 90 0 90')],
  ['line', mirrored('M5 56Q10 53 15 56M5 63Q10 58 16 63') + 'M-1 62L-3 73L2 74'],
  ['dots', 'M-9 63h0M11 63h0'],
];

const jack = (hair: Paint): Layer[] => [
  COAT,
  ['paper', mirrored('M0 92L30 98Q26 120 16 140L0 140')],
  ['pearls', mirrored('M21 106h0M19 114h0M16 122h0M13 130h0')],
  ['line', mirrored('M0 100L0 140')],
  SASH,
  [
    'gold',
    mirrored(
      'M0 102L18 97L20 78L0 80M44 105L46 119Q58 123 68 117L66 104Q56 107 44 105M27 94Q62 90 66 104Q52 109 27 101Z',
    ),
  ],
  ['line', mirrored('M50 107L51 120M55 107L57 120M60 106L62 119') + 'M0 90L0 102'],
  [hair, mirrored('M0 44L23 44Q28 62 19 76L0 76')],
  ...FACE,
  ['line', 'M-6 80Q0 82 6 79M-2 84L2 84'],
  [hair, 'M-20 44L-20 58Q-16 50 -10 49Q-2 54 6 48Q16 50 20 58L20 44'],
  ['gold', mirrored('M0 12C27 12 28 36 48 51Q36 56 22 49Q10 44 0 44')],
  ['robe', mirrored('M0 17C23 17 24 37 42 52Q32 54 22 49Q10 44 0 44')],
  ['paper', disc(8, 32, 8)],
  ['silk', disc(8, 32, 4)],
];

const queen = (hair: Paint): Layer[] => [
  ['paper', mirrored('M0 110L40 110Q52 98 47 86Q47 76 39 77Q36 70 28 73L0 90')],
  ['line', mirrored('M47 86L30 104M39 77L24 102M28 73L20 100')],
  ['robe', 'M-58 140L-56 112L-34 102L34 102L56 112L58 140'],
  SASH,
  ['gold', mirrored('M0 126Q30 125 38 103C56 96 70 114 59 128Q48 124 40 130Q42 118 38 103L0 103')],
  ['line', mirrored('M42 104Q51 112 47 126M48 104Q60 112 54 126')],
  [hair, mirrored('M0 28C22 28 30 46 27 58Q34 66 28 72Q33 82 24 86Q16 88 14 80L0 80')],
  ['skin', mirrored('M0 80L8 80C8 100 14 99 32 103Q26 120 0 121')],
  ...FACE,
  ['lips', mirrored('M0 79Q2 77 6 79Q3 83 0 83')],
  [hair, mirrored('M0 34L20 38L22 64Q18 50 8 49Q2 48 0 43')],
  ['gold', mirrored('M0 15Q3 24 8 26L14 21Q14 29 19 31L27 29L23 44Q14 35 0 35')],
  ['silk', mirrored('M0 24L3 29L0 33')],
  ['pearls', mirrored('M22 74h0M22 78h0M12 101h0M9 105h0M5 108h0M0 109h0M0 14h0M14 20h0M28 28h0')],
];

function king(hair: Paint): Layer[] {
  // A black beard would swallow the face, so the dark-haired suits have an old King.
  const beard = hair === 'dark' ? 'paper' : hair;
  return [
    COAT,
    SASH,
    ['gold', mirrored('M0 125Q44 129 61 113L58 107L0 107')],
    ['paper', mirrored('M0 120Q42 124 58 107C50 98 36 98 20 86L0 86')],
    ['dark', mirrored('M30 100L32 106L29 106ZM44 104L46 110L43 110ZM33 111L35 116L32 116Z')],
    ['pearls', mirrored('M22 96h0M21 102h0M17 108h0M12 112h0M6 115h0M0 116h0')],
    [beard, mirrored('M0 44L22 44C30 56 24 66 30 74C35 86 22 92 16 84L0 84')],
    ...FACE,
    [
      beard,
      mirrored('M0 110C12 104 23 90 20 66Q17 78 10 80Q6 86 0 85M0 75Q7 73 10 77Q14 80 18 77Q12 87 0 79'),
    ],
    ['line', mirrored('M0 91L0 103M7 90L5 100M13 87L11 95')],
    ['robe', mirrored('M0 19C14 12 32 18 22 42L0 42')],
    ['gold', mirrored('M0 11L6 20L3 24Q8 40 15 23Q20 38 30 25L22 49Q10 45 0 45')],
    ['dots', mirrored('M0 39h0M9 39h0M18 41h0')],
  ];
}

/** What each suit's figures hold, with its foot at the origin: laurel, a sword, a rose and a sceptre. */
const EMBLEMS: Record<Suit, Layer[]> = {
  C: [
    ['gold', mirrored('M0 -58L1.5 -58L1.5 12L0 12')],
    ['gold', repeat(4, (index) => place(LEAF_PAIR, 0, -12 - index * 15, 2.1 - index / 6))],
  ],
  S: [
    ['paper', mirrored('M0 -78L5 -68L4 -10L0 -10Z')],
    ['gold', mirrored('M0 -13L13 -15L13 -9L3 -8L3 8Q6 14 0 14')],
  ],
  H: [
    ['gold', mirrored('M0 -58L1.5 -58L1.5 12L0 12') + place(LEAF_PAIR, 0, -26, 2)],
    ['robe', place(rosette(5, 'M0 0C-20 -18 20 -18 0 0'), 0, -60)],
    ['gold', disc(0, -60, 4)],
  ],
  D: [
    ['gold', mirrored('M0 -50L6 -50L2 -44L2 12L0 12') + place(rosette(8, RAY), 0, -61)],
    ['robe', mirrored('M0 -69L6 -61L0 -53')],
  ],
};

const HAND: Layer[] = [
  ['skin', 'M-7 -5Q0 -9 6 -5Q9 0 6 6Q0 9 -7 5Q-10 0 -7 -5'],
  ['line', 'M0 -2L7 -2M0 2L7 2'],
];

/** The upper half of a Jack (0), a Queen (1) or a King (2). Half of the suits look the other way. */
export const bust = (court: number, suit: Suit): Layer[] =>
  [jack, queen, king][court]!('SD'.includes(suit) ? 'dark' : 'auburn').map(([paint, outline]) => [
    paint,
    'SH'.includes(suit) ? outline : flip(outline),
  ]);

/** The bust with its suit's emblem in hand, and the star of an order where the two sashes meet. */
export const figure = (court: number, suit: Suit): Layer[] => [
  ...bust(court, suit),
  ['gold', place(rosette(8, RAY), 0, 140)],
  ['paper', 'M-5 140C-5 133.3 5 133.3 5 140'],
  ...[...EMBLEMS[suit], ...HAND].map(([paint, outline]): Layer => [paint, place(outline, 60, 131, 1, 0.12)]),
];
