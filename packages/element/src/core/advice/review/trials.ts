import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Review } from '@napoleon-solitaire/solver';
import type { Judgement, Weighing } from '@napoleon-solitaire/solver/tries';
import type { SolverClient } from '../../../worker/solver-client.ts';
import { movesOf, type SessionView, tryOf, type Turn } from '../../game/session.ts';
import { beginsWith } from '../../game/start.ts';
import type { Decision } from './moments.ts';

const JUDGE_MS = 5000;

/** What the solver makes of some turns that were tried. */
export interface Trial {
  readonly result: Judgement | Weighing;
  /** As it stood after them. */
  readonly game: GameRecord;
}

/** Whether the turns are these moves, and whatever then banked itself, which never costs a win. */
function areMoves(turns: readonly Turn[], moves: readonly string[]): boolean {
  const steps = turns.flatMap((turn) => turn.steps);
  return beginsWith(movesOf(turns), moves) && steps.slice(moves.length).every(({ automatic }) => automatic);
}

/** Judges the moves that are tried in a review: at the turning point by every card, and elsewhere by what could be seen. */
export class Trials {
  readonly #solver: SolverClient;
  readonly #review: Review;
  /** The game's own. */
  readonly #moves: readonly string[];
  /** By the last turn that each takes in. */
  readonly #made = new WeakMap<Turn, Trial>();

  constructor(solver: SolverClient, review: Review, moves: readonly string[]) {
    this.#solver = solver;
    this.#review = review;
    this.#moves = moves;
  }

  of(turns: readonly Turn[]): Trial | undefined {
    return this.#made.get(turns.at(-1)!);
  }

  /** Whether the choice was made before the last of these turns. What follows it is not judged. */
  isPastChoice(turns: readonly Turn[]): boolean {
    return turns
      .slice(0, -1)
      .some((turn) => (this.#made.get(turn)?.result.verdict ?? 'put-off') !== 'put-off');
  }

  async make(
    session: SessionView,
    turns: readonly Turn[],
    decision: Decision | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const { game, at } = tryOf(session, turns[0]!, turns.at(-1));
    const isPlayed = areMoves(turns, this.#moves.slice(at, at + 1));
    const isBetter = !!decision && areMoves(turns, decision.better);
    // What the review found is not left to a shorter search, which might not find it.
    let result: Trial['result'] | undefined;
    if (decision?.kind === 'turning-point') {
      result = isBetter
        ? { verdict: 'winnable' }
        : await this.#solver.judge(game, at, { timeLimit: JUDGE_MS, signal }, this.#moves[at]);
      if (result.verdict === 'unknown' && isPlayed && decision.proved) result = this.#provedLoss;
    } else if (isBetter) result = { verdict: 'sound' };
    else if (decision && isPlayed) result = { verdict: 'mistake', ...decision.mistake };
    else result = await this.#solver.weigh(game, at, signal);
    if (result && !signal.aborted) this.#made.set(turns.at(-1)!, { result, game });
  }

  get #provedLoss(): Judgement {
    const { cause, code, params, reason } = this.#review;
    return { verdict: 'unwinnable', cause, line: [], end: { code: code!, params: params!, reason: reason! } };
  }
}
