// A list of moves may have comments in braces: `11-f {An Ace, at once} 3-6`.
import { SolitaireError } from './errors.ts';
import { excerpt } from './text.ts';

/** Text cut at its comments: what lies between them at the even indexes, and their words at the odd ones. */
export function splitAtComments(text: string): string[] {
  const pieces = text.split(/\{([^{}]*)\}/);
  const stray = pieces.find((piece) => /[{}]/.test(piece));
  if (stray === undefined) return pieces;
  throw new SolitaireError('bad-comment', {
    value: excerpt(stray.slice(stray.search(/[^\s{}]{0,20}\}|\{/))),
  });
}

export const withoutComments = (text: string): string =>
  splitAtComments(text)
    .filter((_, index) => index % 2 === 0)
    .join(' ');
