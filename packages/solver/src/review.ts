import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Review } from './answers.ts';
import type { SolveOptions } from './options.ts';
import { conductReview } from './review/conduct.ts';
import { runJob } from './review/jobs.ts';

/** Finds the move that lost a game, the chance at each move, and the decisions that cost most. */
export const review = (game: GameRecord, options?: SolveOptions): Promise<Review> =>
  conductReview(game, options ?? {}, [runJob]);
