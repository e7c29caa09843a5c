import type { Solution } from '../config/solution.ts';
import type { Session } from '../game/session.ts';
import type { Notice } from './notice.ts';
import type { Playback } from './playback.ts';

/** Who has played, undone or redone a turn. The `table` does so in a replay and a puzzle. */
export type Cause = 'player' | 'script' | 'solver' | 'table';

interface AnyActivity {
  /** Worked out afresh at each drawing, so it is there for exactly as long as the activity is. */
  readonly notice?: Notice;
  /** What plays moves by itself. The table pauses it when anyone else does. */
  readonly playback?: Playback;
  /** Hears that turns were played or taken back, before the page does. */
  follow?(cause: Cause, direction: 'on' | 'back'): void;
  /** Starts any timer that the position calls for, until the signal ends. Only a table on show asks. */
  settle?(signal: AbortSignal): void;
  /** Calls off any other work. */
  stop?(): void;
  /** Takes back the moves that its notice is about. */
  takeBack?(): void;
}

/** The player has the game, perhaps with a warning of a mistake. */
export interface Playing extends AnyActivity {
  readonly name: 'playing';
}

/** A diagram. */
interface Showing extends AnyActivity {
  readonly name: 'showing';
}

/** An author's moves are stepped through. */
export interface Replaying extends AnyActivity {
  readonly name: 'replaying';
}

/** The solver plays a win, the plan behind a hint, or a line that fails. */
export interface Watching extends AnyActivity {
  readonly name: 'watching';
}

/** The player goes over a game, and tries other moves in it. */
export interface Reviewing extends AnyActivity {
  readonly name: 'reviewing';
  /** What the table shows and plays in, so that the game itself stays as it is. */
  readonly copy: Session;
  /** Whether to play on from the position on show would lose moves of the player's game. */
  readonly wouldDropMoves: boolean;
  playOn(): void;
  tryAgain(): void;
  showAnswer(): void;
}

/** The game is a puzzle. */
export interface Solving extends AnyActivity {
  readonly name: 'solving';
  readonly solution: Solution;
  readonly question: string | undefined;
  /** Whether it has yet to be solved or shown. Until then, every move must be the player's own. */
  readonly isOpen: boolean;
  showSolution(): void;
  showFailure(): void;
}

/** What a table is doing. It does one thing at a time, and beginning one ends the last. */
export type Activity = Playing | Showing | Replaying | Watching | Reviewing | Solving;

export const PLAYING: Playing = { name: 'playing' };
export const SHOWING: Showing = { name: 'showing' };

/** Whether the solver is leading the player through the game. When that ends, the player has it back. */
export const isGuided = ({ name }: Activity): boolean => name === 'watching' || name === 'reviewing';

/** Whether the game is the player's own, and not an author's diagram, replay or puzzle. */
export const isOwnGame = (activity: Activity): boolean => activity.name === 'playing' || isGuided(activity);
