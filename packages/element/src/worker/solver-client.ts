import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';

/** One table's line to the solver, which runs in a worker where the page allows one. */
export interface SolverClient {
  /** As the solver's own: aborting gives `unknown` at once, and a bad option rejects with the same error. */
  solve(game: GameRecord, options: SolveOptions): Promise<SolveResult>;
  /** Likewise, but aborting gives an empty review. */
  review(game: GameRecord, options: SolveOptions): Promise<Review>;
  /** Aborting gives undefined at once. */
  suggest(game: GameRecord, signal: AbortSignal): Promise<Suggestion | undefined>;
  /** One worker serves all tables. It ends when no client wants it and no job runs. */
  keepWarm(wanted: boolean): void;
}
