import { createGame } from 'napoleon-solitaire/engine';
import { review } from 'napoleon-solitaire/solver';
import type { Found } from './find.ts';

export interface Explained extends Found {
  /** Why the tempting move loses, in the review's words. Empty if it can name neither a cause nor a card. */
  readonly why: string;
}

/** A limit of positions gives the same words on any machine. */
const REVIEW_NODES = 100_000;

/** Done when puzzles are mined, since reviewing them all would double the time of the site's build. */
export async function explain(variant: string, puzzle: Found): Promise<Explained> {
  const { deal, moves, tempting } = puzzle;
  const { position } = createGame({ variant, deal, moves });
  const trapped = createGame({ variant, position, moves: tempting });
  const { turningPoint, cause, reason, params } = await review(trapped, { nodeLimit: REVIEW_NODES });
  if (!turningPoint?.proved) throw new Error(`The trap of deal ${deal} is not proved to lose.`);
  return { ...puzzle, why: [cause?.reason, params?.card && reason].filter(Boolean).join(' ') };
}
