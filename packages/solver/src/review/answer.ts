import type { ReasonParams } from '../answers.ts';
import type { LostCode } from '../wording.ts';

/** How two moves fare when the cards that the player had not seen are rearranged. */
export interface Luck {
  /** The rearrangements that were decided for both moves. */
  readonly tried: number;
  /** How many of them can be won after the move that was played. */
  readonly played: number;
  /** How many of them can be won after the better move. */
  readonly better: number;
}

/** Where a game was lost. The losing move is known when `firstLost` is `lastWinnable + 1`. */
export interface Review {
  /** The most moves of the game after which a win was found. Absent if none was. */
  readonly lastWinnable?: number;
  /** That win, from there. Where the losing move is known, the first of these is the better one. */
  readonly moves?: string[];
  /** The fewest moves after which the game is proved lost: 0 for a lost deal. Absent if there is no proof. */
  readonly firstLost?: number;
  /** Why it is lost there, in English. */
  readonly reason?: string;
  readonly code?: LostCode;
  readonly params?: ReasonParams;
  /** Present only when the losing move is known, some cards were unseen, and enough rearrangements were decided. */
  readonly luck?: Luck;
}
