/**
 * The ranks from Ace to King as the centre lines of a slab-serif face, about 20 wide and 40 high. They are
 * stretched sideways when drawn, which makes the stems thicker than the bars, as a broad pen would.
 */
export const GLYPHS: readonly string[] = [
  'M1 40 9.5 0h1L19 40M4 27h12M-3 40h9m8 0h9',
  'M1 12C0-4 19-4 19 10 19 22 1 25 1 40h18v-8',
  'M1 8V0h17v1L8 16C23 15 23 40 9 40Q1 40 0 31',
  'M23 28H-1v-1L13 0h2v40M8 40h13',
  'M19 0H3L2 19C11 11 19 16 19 27 19 44 2 44 0 31',
  'M18 6C13-5 1-2 1 23v4C1 45 19 45 19 28S1 11 1 28',
  'M1 9V0h18v1Q8 20 8 42.5',
  'M10 18C-1 18-1 0 10 0S21 18 10 18C-2 18-2 40 10 40S22 18 10 18',
  'M2 34C7 45 19 42 19 17v-4C19-5 1-5 1 12S19 29 19 12',
  'M-4.5 7 .5 3v40M17 0C12 0 10 6 10 20s2 20 7 20 7-6 7-20S22 0 17 0Z',
  'M7 0h15M15 0v29C15 44 0 44 0 30v-3',
  'M10 0C3 0 0 7 0 19s3 20 10 20 10-8 10-20S17 0 10 0ZM6 28c9-2 6 17 17 15',
  'M-3 0H7M2 0v40M-3 40H7M12 0h10M18 0 2 25M8 16l10 24M12 40h11',
];

/** The same face's letters for corners, in English, German and French. */
export const LETTERS: ReadonlyMap<string, string> = new Map([
  ['A', GLYPHS[0]!],
  ['J', GLYPHS[10]!],
  ['Q', GLYPHS[11]!],
  ['K', GLYPHS[12]!],
  ['B', 'M-3 0H10C22 0 22 18 10 18H2m8 0C24 18 24 40 10 40H-3M2 0v40'],
  ['D', 'M-3 0H8C17 0 20 8 20 20s-3 20-12 20H-3M2 0v40'],
  ['R', 'M-3 0H10C23 0 23 21 10 21H2M2 0v40M-3 40H7M10 21l8 19h5.5'],
  ['V', 'M1 0 9.5 40h1L19 0M-3 0h9m8 0h9'],
]);
