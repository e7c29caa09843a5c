import type { Progress, SolveOptions } from '@napoleon-solitaire/solver';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import { Cancellation } from '../cancellation.ts';
import type { Table } from '../table/table.ts';

const LONGER_MS = 30_000;

export type Effort = 'usual' | 'longer';

interface Search<Result> {
  /** The message that says what is being looked for. */
  readonly label: 'solving' | 'reviewing';
  /** The time limit where the options set no limit. */
  readonly usualTime: number;
  find(options: SolveOptions): Promise<Result>;
  show(result: Result): void;
}

/** The searches that were asked for and are under way. They share one progress bar, and one Cancel ends them all. */
export class Searches {
  readonly #table: Table;
  readonly #all = new Cancellation();
  /** A second press of a button starts its search afresh. A script's searches are left to run. */
  readonly #playersSearch = new Cancellation();
  /** The signal of each. */
  readonly #running = new Set<AbortSignal>();

  constructor(table: Table) {
    this.#table = table;
  }

  cancel(): void {
    this.#all.cancel();
    this.#hideProgressIfIdle();
  }

  playersOptions(effort: Effort): SolveOptions {
    return { timeLimit: effort === 'longer' ? LONGER_MS : undefined, signal: this.#playersSearch.restart() };
  }

  /** Runs a search, and shows its result. Undefined if it is cancelled, or the position changes first. */
  async run<Result>(options: SolveOptions, search: Search<Result>): Promise<Result | undefined> {
    checkOptions(options);
    const table = this.#table;
    const signal = AbortSignal.any([table.signal, this.#all.signal, options.signal ?? table.signal]);
    const nodeLimit = options.nodeLimit ?? undefined;
    const timeLimit = options.timeLimit ?? (nodeLimit === undefined ? search.usualTime : undefined);
    const showProgress = (used: number): void => {
      const progress = Math.min(1, used / Math.max(1, timeLimit ?? nodeLimit!));
      const text = table.words.say(search.label);
      const stopsClock = search.label === 'reviewing';
      table.notices.fromSolver = {
        text,
        progress,
        stopsClock,
        actions: ['cancel'],
        close: () => this.cancel(),
      };
    };
    const onProgress = (progress: Progress): void => {
      table.changeUnless(signal, () =>
        showProgress(timeLimit === undefined ? progress.nodes : progress.elapsed),
      );
      options.onProgress?.(progress);
    };

    this.#running.add(signal);
    table.changeUnless(signal, () => {
      if (table.activity.name === 'watching') table.takeOver();
      table.notices.clear();
      table.notices.announce(table.words.say(search.label));
      showProgress(0);
    });
    try {
      const result = await search.find({ timeLimit, nodeLimit, signal, onProgress });
      return table.changeUnless(signal, () => {
        search.show(result);
        return result;
      });
    } finally {
      this.#running.delete(signal);
      this.#hideProgressIfIdle();
    }
  }

  #hideProgressIfIdle(): void {
    const { notices } = this.#table;
    const isIdle = [...this.#running].every(({ aborted }) => aborted);
    if (!isIdle || notices.fromSolver?.progress === undefined) return;
    this.#table.change(() => (notices.fromSolver = undefined));
  }
}
