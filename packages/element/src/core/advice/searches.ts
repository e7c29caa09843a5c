import type { Progress, SolveOptions } from '@napoleon-solitaire/solver';
import { Cancellation } from '../cancellation.ts';
import type { Table } from '../table/table.ts';

export interface Search<Result> {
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
  /** The signal of each. */
  readonly #running = new Set<AbortSignal>();

  constructor(table: Table) {
    this.#table = table;
  }

  cancel(): void {
    this.#all.cancel();
    this.#hideProgressIfIdle();
  }

  /** Runs a search, and shows its result. Undefined if it is cancelled, or the position changes first. */
  async run<Result>(search: Search<Result>, options: SolveOptions): Promise<Result | undefined> {
    const table = this.#table;
    const signal = AbortSignal.any([table.signal, this.#all.signal, options.signal ?? table.signal]);
    const nodeLimit = options.nodeLimit ?? undefined;
    const timeLimit = options.timeLimit ?? (nodeLimit === undefined ? search.usualTime : undefined);
    const showProgress = (used: number): void => {
      const progress = Math.min(1, used / Math.max(1, timeLimit ?? nodeLimit!));
      const text = table.words.say(search.label);
      table.notices.fromSolver = { text, progress, actions: ['cancel'], close: () => this.cancel() };
    };
    const onProgress = (progress: Progress): void => {
      table.changeUnless(signal, () =>
        showProgress(timeLimit === undefined ? progress.nodes : progress.elapsed),
      );
      options.onProgress?.(progress);
    };

    this.#running.add(signal);
    table.changeUnless(signal, () => {
      table.takeOver();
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
