import type { Progress, SolveOptions } from '@napoleon-solitaire/solver';
import { Cancellation } from '../cancellation.ts';

export interface Search<Result> {
  /** The message that says what is being looked for. */
  readonly label: 'solving' | 'reviewing';
  /** The time limit where the options set no limit. */
  readonly usualTime: number;
  find(options: SolveOptions): Promise<Result>;
  show(result: Result): void;
}

interface Running {
  readonly label: Search<unknown>['label'];
  /** How much of its limit has gone, from 0 to 1. */
  share: number;
}

/** The searches that were asked for and are under way. They share one progress bar, and one Cancel ends them all. */
export class Searches {
  readonly #changed: () => void;
  readonly #all = new Cancellation();
  readonly #running = new Set<Running>();

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get latest(): Readonly<Running> | undefined {
    return [...this.#running].at(-1);
  }

  cancel(): void {
    this.#running.clear();
    this.#all.cancel();
    this.#changed();
  }

  /** Runs a search, and shows its result unless it was cancelled, here or by the signal in its options. */
  async run<Result>(search: Search<Result>, options: SolveOptions): Promise<Result | undefined> {
    const signal = this.#all.signalOr(options.signal);
    const nodeLimit = options.nodeLimit ?? undefined;
    const timeLimit = options.timeLimit ?? (nodeLimit === undefined ? search.usualTime : undefined);
    const running = { label: search.label, share: 0 };
    const onProgress = (progress: Progress): void => {
      const used = timeLimit === undefined ? progress.nodes : progress.elapsed;
      running.share = Math.min(1, used / Math.max(1, timeLimit ?? nodeLimit!));
      this.#changed();
      options.onProgress?.(progress);
    };
    this.#running.add(running);
    this.#changed();
    try {
      const result = await search.find({ timeLimit, nodeLimit, signal, onProgress });
      if (signal.aborted) return undefined;
      search.show(result);
      return result;
    } finally {
      this.#running.delete(running);
      this.#changed();
    }
  }
}
