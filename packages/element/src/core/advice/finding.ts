// What a review found, placed among the turns of the game.
import type { Review } from '@napoleon-solitaire/solver';
import type { SessionView } from '../game/session.ts';

/** A review that found a win somewhere before the end of the game. */
export type Finding = Review & Required<Pick<Review, 'lastWinnable' | 'moves'>>;

/** The verdict on a player's attempt at a better move. */
export type Judgement =
  | { readonly verdict: 'winnable' }
  | { readonly verdict: 'unknown' }
  | ({ readonly verdict: 'unwinnable' } & Required<Pick<Review, 'code' | 'params'>>);

export const hasWin = (review: Review): review is Finding => review.lastWinnable !== undefined;

export const isExact = ({ lastWinnable, firstLost }: Finding): boolean => firstLost === lastWinnable + 1;

/** Whether the move that lost did about as well as the better one, given only what the player could see. */
export const isBadLuck = ({ tried, played, better }: NonNullable<Review['luck']>): boolean =>
  better - played <= tried / 10;

/** How to get back to a position: undo whole turns, and then play the first moves of the last one undone. */
interface WayBack {
  readonly turns: number;
  readonly replay: readonly string[];
}

export function wayBackTo({ done, game }: SessionView, moveCount: number): WayBack {
  let turns = 0;
  let reached = game.moveCount;
  while (reached > moveCount) reached -= done.at(-++turns)!.steps.length;
  return { turns, replay: game.moves.slice(reached, moveCount) };
}
