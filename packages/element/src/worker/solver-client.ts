import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Difficulty, Review, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Judgement, Weighing } from '@napoleon-solitaire/solver/tries';

/** One table's line to the solver, which runs in a worker where the page allows one. */
export interface SolverClient {
  /** As the solver's own: aborting gives `unknown` at once, and a bad option rejects with the same error. */
  solve(game: GameRecord, options: SolveOptions): Promise<SolveResult>;
  /** Likewise, but aborting gives an empty review. It has a worker for each core while it lasts. */
  review(game: GameRecord, options: SolveOptions): Promise<Review>;
  /** Aborting gives undefined at once. */
  suggest(game: GameRecord, signal: AbortSignal): Promise<Suggestion | undefined>;
  /** The verdict on the moves of the game from `at` on, which the player has tried. Aborting gives `unknown`. */
  judge(game: GameRecord, at: number, options: SolveOptions, insteadOf?: string): Promise<Judgement>;
  /** Whether those moves were a mistake, by what could be seen. Aborting gives undefined. */
  weigh(game: GameRecord, at: number, signal: AbortSignal): Promise<Weighing | undefined>;
  /** Undefined where no win is found, or after an abort. */
  difficulty(game: GameRecord, signal: AbortSignal): Promise<Difficulty | undefined>;
  /** One worker serves all tables. It ends when no client wants it and no job runs. */
  keepWarm(wanted: boolean): void;
}
