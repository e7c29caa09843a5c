import type { Rules } from '@napoleon-solitaire/engine';

/** Where a game begins, and where a restart returns to. */
export interface Start {
  readonly rules: Rules;
  readonly deal: string;
  readonly position?: string;
  /** Played before the player takes over. */
  readonly moves: readonly string[];
  /** The date, as YYYYMMDD, of which this is the daily deal. */
  readonly daily?: string;
  /** Whether the deal was chosen for being winnable. */
  readonly winnable?: boolean;
}

/** A start that is asked for under the rules in force. Its `deal` may be any value of that attribute. */
export type ChosenStart = Partial<Pick<Start, 'deal' | 'position' | 'moves'>>;

/** What `leadsInto` needs to know of a session. */
interface PlayedGame {
  readonly start: Start;
  readonly line: readonly string[];
  readonly inProgress: boolean;
  readonly game: { readonly moveCount: number };
}

export const beginsWith = (line: readonly string[], opening: readonly string[]): boolean =>
  opening.every((move, at) => move === line[at]);

export const sameStart = (a: ChosenStart, b: ChosenStart): boolean =>
  a.deal === b.deal && a.position === b.position && (a.moves ?? []).join() === (b.moves ?? []).join();

/** Whether a link names this very game: where it began, or a position that the player reached in it. */
export function leadsInto(link: ChosenStart, { start, line, inProgress, game }: PlayedGame): boolean {
  if (sameStart(link, start)) return true;
  const { moves = [] } = link;
  const sameCards = link.position === start.position && (!!link.position || link.deal === start.deal);
  // If the game is over, a link to an earlier position opens afresh, so that it can be played from there.
  const isWanted = inProgress || moves.length === game.moveCount;
  return sameCards && isWanted && beginsWith(line, moves) && !beginsWith(start.moves, moves);
}
