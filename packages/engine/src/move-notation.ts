import { parseCard } from './card-notation.ts';
import { SolitaireError } from './errors.ts';
import { DRAW, type Move } from './move.ts';
import { ANY_FOUNDATION, type Source, STOCK, WASTE } from './piles.ts';
import { asText, excerpt, tidy } from './text.ts';

export const MAX_MOVES = 20_000;

/** Closes the gaps inside moves, as in `3 - 5 x 2` and `f 7H-5`, so that only gaps between moves remain. */
const closeGaps = (text: unknown): string =>
  tidy(text)
    .replace(/ ?([-x]) ?/gi, '$1')
    .replace(/(^|[ ,;])f (?=\S{2,3}-)/gi, '$1f');

function parseSource(text: string): Source | undefined {
  if (text === WASTE) return text;
  return text.startsWith(ANY_FOUNDATION) ? parseCard(text.slice(1)) : Number(text) - 1;
}

export function parseMove(text: string): Move {
  const word = closeGaps(text).toLowerCase();
  if (word === DRAW) return word;
  const [, source, target, count = '1'] = /^(\d+|w|f.{2,3})-(\d+|[fws])(?:x(\d+))?$/.exec(word) ?? [];
  const from = source === undefined ? source : parseSource(source);
  if (from === undefined || Number(count) < 1) throw new SolitaireError('bad-move', { value: excerpt(text) });
  if (target === WASTE || target === STOCK) throw new SolitaireError('to-waste');
  return { from, to: target === ANY_FOUNDATION ? target : Number(target) - 1, count: Number(count) };
}

/** A list of moves as one entry for each. The entries are not yet checked. */
export function splitMoves(moves: string | readonly string[]): string[] {
  const words = Array.isArray(moves)
    ? Array.from(moves.slice(0, MAX_MOVES + 1), asText)
    : closeGaps(moves)
        .replace(/^[ ,;]+/, '')
        .split(/[ ,;]+/, MAX_MOVES + 1)
        .filter(Boolean);
  if (words.length > MAX_MOVES) throw new SolitaireError('too-many-moves', { limit: MAX_MOVES });
  return words;
}
