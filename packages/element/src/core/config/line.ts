import { splitAtComments, splitMoves } from '@napoleon-solitaire/engine';

/** An author's comments, by the number of moves that come before each. A blank line parts two paragraphs. */
export type Comments = ReadonlyMap<number, string>;

const PARAGRAPH_BREAK = '\n\n';

/** A single line break only wraps the author's source, as it does in HTML. */
const paragraphsOf = (text: string): string[] =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/[ \t\r\n]+/g, ' ').trim())
    .filter(Boolean);

/** The comments in a list of moves. Two in a row are two paragraphs of one. */
export function readComments(moves: unknown): Comments {
  const comments = new Map<number, string>();
  let count = 0;
  splitAtComments([moves ?? ''].flat().join(' ')).forEach((piece, index) => {
    if (index % 2 === 0) count += splitMoves(piece).length;
    else
      for (const paragraph of paragraphsOf(piece))
        comments.set(
          count,
          comments.has(count) ? comments.get(count) + PARAGRAPH_BREAK + paragraph : paragraph,
        );
  });
  return comments;
}

/** Moves with their comments, on one line: a blank line would end a tag in Markdown, so each paragraph has braces. */
export function formatLine(moves: readonly string[], comments: Comments): string {
  const after = (count: number): string[] =>
    paragraphsOf(comments.get(count) ?? '').map((paragraph) => `{${paragraph}}`);
  return [...after(0), ...moves.flatMap((move, index) => [move, ...after(index + 1)])].join(' ');
}
