/** Games with columns so long that they reach the foot of a phone's felt. */
const POSITIONS = {
  'finish-covers-card': {
    variant: 'little-napoleon',
    deal: '1',
    moves: `1-f 4-f 6-8 2-8 s w-5 7-5 7-2 s s s w-f s w-5 s s s s w-1 w-1 s w-7 w-7 8-7 8-2x2 s w-2 s s s s
      w-f 3-f s w-3 w-3 5-2 5-8 5-3x2 s s w-3 2-3 s w-5 s s s w-4 6-4 6-2 6-2 1-6x2 1-2 8-1 w-8 6-2x2
      3-6x5 7-3x4 3-7x6 3-f 2-f 2-f 3-5 w-3 5-3 6-3x5 2-6 w-2 2-7x3 f3S-6 4-6 4-f s s s f3S-7 w-7 s s
      7-4x2 w-7 6-7 6-f 4-6x2 s w-f 6-f 6-4 7-4 7-6 4-6 4-f s w-f s s w-1 s s s s w-5 s s w-3 4-3 8-4
      s w-4 s w-f s s w-2 s w-3 s s w-5 s w-f 6-f s s w-f 6-f 6-f 3-7 3-6 3-f 4-f 4-f 4-f w-4 w-4
      3-4x5 5-3 s w-3 1-3x3 1-f w-1 w-f 4-1x5 s w-f 6-f w-6 w-f w-4 6-4 3-4x3 8-3 w-6 5-6x2 w-5 1-5x6
      3-1 5-3x3 1-5 2-1 2-8 1-8 2-1x2 2-6 3-6x4 3-f 3-f 3-f 8-3 4-8 3-4 w-3 5-3 8-5x3 8-f 5-8x3 6-5x3
      8-6x3 5-8x7 w-5 2-5 s w-1 4-1 s w-1 f4H-1 7-1 7-f 7-f 8-f 8-f w-f w-f w-2 3-2x2 6-3x3 6-f 2-6x2
      2-f 8-5x3 8-f 8-f 6-8x2 6-2 5-6x3 8-2x2 4-8x5 5-4 8-5x5 4-8x2 4-f 2-4x2 5-2x3 4-5x2 2-4x5 2-7
      1-2 1-7 2-7 w-1 w-2 6-2x3 s s s w-f 3-f 3-f 3-f w-3 8-3x2 w-f 5-8x2 5-f 5-f 2-5x4 5-2x5 s w-3
      8-3x2 5-8 5-4 5-f 1-5 1-4 5-4 1-f 1-f 1-f 1-f 3-1x2 3-f 3-f 3-f 3-f 4-3 2-8x5 4-2x2 7-3 7-4x3
      2-7x2 8-2x5 s w-f 8-f 4-5x3 s w-1 s w-4 s w-6 1-6x3 3-1 s w-8 1-3 s w-8 4-8x6 3-1 s w-2 5-2x3 s
      w-3 s w-1 s w-4 2-4x9 s w-8 3-8x2 s w-f`,
  },
  'tap-through-message': {
    variant: 'napoleons-shoulder',
    deal: '2',
    moves: `1-3 11-8 12-8 2-3 7-3 11-9 2-11 2-7 2-3 10-7 4-7 4-6 12-3 10-11 10-f 1-11 s w-7 12-7 9-12 9-10
      12-10 4-7 4-1 s w-f s s w-2 1-2 s w-4 s s w-f s w-11 3-f 3-7 3-4 w-4 11-4 s s w-f s w-f s s w-12
      s w-f 4-f 4-f 4-f 3-f 3-f 3-9 3-10 1-10 1-f w-1 8-1 10-f 8-10 9-10 8-12 9-12 8-9 2-12 2-9 12-9
      8-3 12-8 1-8 1-12 8-12 s s w-f s w-1 w-2 1-2 s w-1 6-1 s w-f s s 8-2 8-3 w-8 3-8 2-8 s w-f`,
  },
  'watch-bar-covers-card': {
    variant: 'napoleons-shoulder',
    deal: '2',
    moves: `1-3 11-8 12-8 2-3 7-3 11-9 2-11 2-7 2-3 10-7 4-7 4-6 12-3 10-11 10-f 1-11 s w-7 12-7 9-12 9-10
      12-10 4-7 4-1 s w-f s s w-2 1-2 s w-4 s s w-f s w-11 3-f 3-7`,
  },
  'tight-column': {
    variant: 'little-napoleon',
    deal: '1',
    moves: `1-f 4-f 6-8 2-8 s w-5 7-5 7-2 s s s w-f s w-5 s s s s w-1 w-1 s w-7 w-7 8-7 8-2x2 s w-2 s s s s
      w-f 3-f s w-3 w-3 5-2 5-8 5-3x2 s s w-3 2-3 s w-5 s s s w-4 6-4 6-2 6-2 1-6x2 1-2 8-1 w-8 6-2x2
      3-6x5 7-3x4 3-7x6 3-f 2-f 2-f 3-5 w-3 5-3 6-3x5 2-6 w-2 2-7x3 f3S-6 4-6 4-f s s s f3S-7 w-7 s s`,
  },
};

export const attributesOf = (name: keyof typeof POSITIONS): string =>
  Object.entries(POSITIONS[name])
    .map(([attribute, value]) => `${attribute}="${value}"`)
    .join(' ');
