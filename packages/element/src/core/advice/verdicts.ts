import type { GameRecord, State } from '@napoleon-solitaire/engine';
import type { SolveOptions, SolveResult } from '@napoleon-solitaire/solver';
import type { SolverClient } from '../../worker/solver-client.ts';
import type { SessionView } from '../play/session.ts';

const TIME_PER_PROBE_MS = 1000;
const MOST_PROBES = 14;

/** Whether positions can be won. What the solver has once decided is not asked again. */
export class Verdicts {
  readonly #solver: SolverClient;
  /** A state belongs to one game, and is the same object again after an undo or a redo. */
  readonly #decided = new WeakMap<State, SolveResult>();

  constructor(solver: SolverClient) {
    this.#solver = solver;
  }

  /** The verdict on the position in play. It is a copy, which a host may keep or change. */
  async current(session: SessionView, options: SolveOptions): Promise<SolveResult> {
    this.#carryOver(session);
    return structuredClone(await this.#judge(session.game, options));
  }

  /** The win that has been found from here, if one has. */
  knownWin(state: State): readonly string[] | undefined {
    const known = this.#decided.get(state);
    return known?.verdict === 'winnable' ? known.moves : undefined;
  }

  /** How many turns ago the game was last known to be winnable. Searches by halving, since a loss is for good. */
  async turnsSinceWinnable(
    { done, game }: SessionView,
    signal: AbortSignal,
    report: (share: number) => void,
  ): Promise<number | undefined> {
    const states = done.map((turn) => turn.states[0]!);
    let winnable = states.findLastIndex((state) => this.knownWin(state));
    let doubtful = states.length;
    const probes = Math.min(MOST_PROBES, Math.ceil(Math.log2(doubtful - winnable)));
    for (let probe = 0; doubtful - winnable > 1 && probe < MOST_PROBES && !signal.aborted; probe++) {
      report(probe / probes);
      const middle = Math.floor((winnable + doubtful) / 2);
      const state = states[middle]!;
      const record = { rules: game.rules, startState: state, moves: [], state };
      const { verdict } = await this.#judge(record, { timeLimit: TIME_PER_PROBE_MS, signal });
      if (verdict === 'winnable') winnable = middle;
      else doubtful = middle;
    }
    return winnable < 0 ? undefined : states.length - winnable;
  }

  async #judge(game: GameRecord, options: SolveOptions): Promise<SolveResult> {
    const { state } = game;
    const result = this.#decided.get(state) ?? (await this.#solver.solve(game, options));
    if (result.verdict !== 'unknown') this.#decided.set(state, result);
    return result;
  }

  /** A lost game stays lost, and a win still stands after a turn that follows it. */
  #carryOver({ done, game }: SessionView): void {
    const turn = done.at(-1);
    const before = turn && this.#decided.get(turn.states[0]!);
    if (!before || this.#decided.has(game.state)) return;
    if (before.verdict === 'unwinnable') this.#decided.set(game.state, before);
    else if (before.verdict === 'winnable' && turn.steps.every(({ move }, at) => move === before.moves[at])) {
      this.#decided.set(game.state, { ...before, moves: before.moves.slice(turn.steps.length) });
    }
  }
}
