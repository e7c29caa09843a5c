import type { State } from '@napoleon-solitaire/engine';
import type { SolveOptions, SolveResult } from '@napoleon-solitaire/solver';
import type { SolverClient } from '../../worker/solver-client.ts';
import type { SessionView, Turn } from '../game/session.ts';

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
    const { game } = session;
    const { state } = game;
    const result = this.#known(session) ?? (await this.#solver.solve(game, options));
    this.remember(state, result);
    return structuredClone(result);
  }

  /** The win that has been found from the position in play, if one has. */
  knownWin(session: SessionView): readonly string[] | undefined {
    const known = this.#known(session);
    return known?.verdict === 'winnable' ? known.moves : undefined;
  }

  /** Decides the position before the last turn, if the player has been too quick for any verdict so far. */
  async catchUp({ done, game }: SessionView, options: SolveOptions): Promise<void> {
    const last = done.at(-1);
    if (!last || done.some(({ states }) => this.#decided.has(states[0]!))) return;
    const { rules, startState } = game;
    const [state] = last.states as [State];
    const moves = game.moves.slice(0, -last.steps.length);
    this.remember(state, await this.#solver.solve({ rules, startState, moves, state }, options));
  }

  /** The turns since the game was last known to be winnable. None if it has been known to be lost in between. */
  turnsSinceWinnable({ done }: SessionView): readonly Turn[] {
    const at = done.findLastIndex(({ states }) => this.#decided.has(states[0]!));
    return at >= 0 && this.#decided.get(done[at]!.states[0]!)!.verdict === 'winnable' ? done.slice(at) : [];
  }

  /** Whether a turn keeps to the win that was found before it. */
  followsWin({ states, steps }: Turn): boolean {
    const before = this.#decided.get(states[0]!);
    return before?.verdict === 'winnable' && steps.every(({ move }, at) => move === before.moves[at]);
  }

  remember(state: State, result: SolveResult): void {
    if (result.verdict !== 'unknown') this.#decided.set(state, result);
  }

  #known({ done, game }: SessionView): SolveResult | undefined {
    for (const turn of done) this.#carryOver(turn);
    return this.#decided.get(game.state);
  }

  /**
   * A win still stands after a turn that follows it, and a lost game stays lost. But a reason that names a card may
   * not fit the new position, so that loss is left to the solver, which proves it again without a search.
   */
  #carryOver(turn: Turn): void {
    const { states, steps } = turn;
    const before = this.#decided.get(states[0]!);
    const after = states.at(-1)!;
    if (!before || this.#decided.has(after)) return;
    if (before.verdict === 'unwinnable' && !before.params.card) this.#decided.set(after, before);
    else if (before.verdict === 'winnable' && this.followsWin(turn)) {
      this.#decided.set(after, { ...before, moves: before.moves.slice(steps.length) });
    }
  }
}
