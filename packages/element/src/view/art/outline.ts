/**
 * Path data in absolute commands, with every point written as `x y`. Moving the points themselves, rather
 * than wrapping each copy in a transform, lets all the copies share one `<path>`.
 */
export type Outline = string;

const mapPoints = (outline: Outline, move: (x: number, y: number) => number[]): Outline =>
  outline.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) =>
    move(+x, +y)
      .map((value) => +value.toFixed(2))
      .join(' '),
  );

/** Scales an outline, turns it clockwise by radians, and puts its origin at a point. */
export function place(outline: Outline, left: number, top: number, scale = 1, turn = 0): Outline {
  const cos = scale * Math.cos(turn);
  const sin = scale * Math.sin(turn);
  return mapPoints(outline, (x, y) => [left + x * cos - y * sin, top + x * sin + y * cos]);
}

export const flip = (outline: Outline): Outline => mapPoints(outline, (x, y) => [-x, y]);

/** Adds the mirror image. A half that starts and ends on x = 0 and is left open shows no seam. */
export const mirrored = (half: Outline): Outline => half + flip(half);

/** Adds a copy turned about the centre of the card. */
export const doubleEnded = (outline: Outline): Outline => outline + place(outline, 100, 140, -1);

export const repeat = (count: number, draw: (index: number) => Outline): Outline =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
