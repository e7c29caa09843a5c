/** Whether a table's colours can be read, by the contrast ratios of WCAG 2. */

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export type Scheme = 'light' | 'dark';

/** What the eye sees where the colours of these names are painted one over another, the first at the back. */
export type Painter = (scheme: Scheme, ...names: string[]) => Rgb;

const FOR_TEXT = 4.5;
const FOR_SHAPES = 3;

/** Colours that the table draws on one another, by their short names. */
const PAIRS = [
  { front: 'text', back: 'surface', least: FOR_TEXT, what: 'The toolbar’s text' },
  { front: 'accent', back: 'surface', least: FOR_TEXT, what: 'The main buttons' },
  { front: 'ink', back: 'felt', least: FOR_SHAPES, what: 'Outlines on the felt' },
  { front: 'highlight', back: 'felt', least: FOR_SHAPES, what: 'Highlights on the felt' },
  { front: 'red', back: 'card-face', least: FOR_SHAPES, what: 'Red cards' },
  { front: 'black', back: 'card-face', least: FOR_SHAPES, what: 'Black cards' },
  { front: 'diamonds', back: 'card-face', least: FOR_SHAPES, what: 'Diamonds', isFourColor: true },
  { front: 'clubs', back: 'card-face', least: FOR_SHAPES, what: 'Clubs', isFourColor: true },
];

function luminance(colour: Rgb): number {
  const [red, green, blue] = colour
    .map((level) => level / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

export function contrastRatio(a: Rgb, b: Rgb): number {
  const levels = [a, b].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

export interface ContrastWarning {
  /** The two colours, by their short names. */
  readonly names: readonly string[];
  readonly message: string;
}

/** One warning for each pair of colours that is too alike in any of the schemes that a reader may get. */
export function contrastWarnings(
  paint: Painter,
  schemes: readonly Scheme[],
  hasFourColors: boolean,
): ContrastWarning[] {
  const drawn = PAIRS.filter(({ isFourColor }) => hasFourColors || !isFourColor);
  return drawn.flatMap(({ front, back, least, what }) => {
    const ratioIn = (scheme: Scheme): number =>
      contrastRatio(paint(scheme, back, front), paint(scheme, back));
    const failing = schemes.filter((scheme) => ratioIn(scheme) < least);
    if (!failing.length) return [];
    const ratio = (Math.floor(Math.min(...failing.map(ratioIn)) * 10) / 10).toFixed(1);
    const passing = schemes.find((scheme) => !failing.includes(scheme));
    const when = passing ? ` in the ${failing[0]} theme` : '';
    const cure = `Change ${front} or ${back.replace('-', ' ')}${passing ? `, or set the theme to ${passing}` : ''}.`;
    const message = `${what} will be hard to read${when}: the contrast is ${ratio} and needs ${least}. ${cure}`;
    return [{ names: [front, back], message }];
  });
}
