import { splitAtComments, splitMoves } from '@napoleon-solitaire/engine';

/** An author's comments, by the number of moves that come before each. */
export type Comments = ReadonlyMap<number, string>;

/** The comments in a list of moves. Two in a row are one. */
export function readComments(moves: unknown): Comments {
  const comments = new Map<number, string>();
  let count = 0;
  splitAtComments([moves ?? ''].flat().join(' ')).forEach((piece, index) => {
    const text = `${comments.get(count) ?? ''} ${piece}`.replace(/[ \t\r\n]+/g, ' ').trim();
    if (index % 2 === 0) count += splitMoves(piece).length;
    else if (text) comments.set(count, text);
  });
  return comments;
}

/** Moves with their comments, as an attribute holds them. */
export function formatLine(moves: readonly string[], comments: Comments): string {
  const after = (count: number): string[] => (comments.has(count) ? [`{${comments.get(count)}}`] : []);
  return [...after(0), ...moves.flatMap((move, index) => [move, ...after(index + 1)])].join(' ');
}
