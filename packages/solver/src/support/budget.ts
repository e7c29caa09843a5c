import type { Progress, SolveOptions } from '../options.ts';

const DEFAULT_TIME_LIMIT = 2000;

/** What one call to `solve` may still spend. */
export class Budget {
  /** Positions looked at so far. */
  nodes = 0;
  readonly #began = performance.now();
  readonly #nodeLimit: number;
  readonly #timeLimit: number;
  readonly #signal: AbortSignal | undefined;

  constructor({ timeLimit, nodeLimit, signal }: SolveOptions) {
    this.#nodeLimit = nodeLimit ?? Infinity;
    this.#timeLimit = timeLimit ?? (typeof nodeLimit === 'number' ? Infinity : DEFAULT_TIME_LIMIT);
    this.#signal = signal;
  }

  get progress(): Progress {
    return { nodes: this.nodes, elapsed: performance.now() - this.#began };
  }

  get isAborted(): boolean {
    return this.#signal?.aborted ?? false;
  }

  get isOutOfTime(): boolean {
    return this.isAborted || this.progress.elapsed >= this.#timeLimit;
  }

  get nodesLeft(): number {
    return this.isOutOfTime ? 0 : Math.floor(this.#nodeLimit - this.nodes);
  }
}
