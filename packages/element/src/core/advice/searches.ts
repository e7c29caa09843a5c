import { Cancellation } from '../cancellation.ts';

/** A search. It reports how much of its time has gone, from 0 to 1, and stops when the signal ends. */
type Search<Result> = (signal: AbortSignal, report: (share: number) => void) => Promise<Result>;

/** The searches that were asked for and are under way. They share one progress bar, and one Cancel ends them all. */
export class Searches {
  readonly #changed: () => void;
  readonly #all = new Cancellation();
  readonly #running = new Set<{ share: number }>();

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The progress of the latest search. Undefined when there is none. */
  get progress(): number | undefined {
    return [...this.#running].at(-1)?.share;
  }

  cancel(): void {
    this.#running.clear();
    this.#all.cancel();
    this.#changed();
  }

  /** Runs a search, and uses its result unless it was cancelled, here or by its `own` signal. */
  async run<Result>(
    own: AbortSignal | undefined,
    search: Search<Result>,
    use: (result: Result) => void,
  ): Promise<Result | undefined> {
    const signal = own ? AbortSignal.any([own, this.#all.signal]) : this.#all.signal;
    const progress = { share: 0 };
    const report = (share: number): void => {
      progress.share = Math.min(1, share);
      this.#changed();
    };
    this.#running.add(progress);
    report(0);
    try {
      const result = await search(signal, report);
      if (signal.aborted) return undefined;
      use(result);
      return result;
    } finally {
      this.#running.delete(progress);
      this.#changed();
    }
  }
}
