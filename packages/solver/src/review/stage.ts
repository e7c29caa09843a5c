import type { SolveOptions } from '../options.ts';
import type { Budget } from '../support/budget.ts';
import type { Input, JobName, Output } from './jobs.ts';

/** Does one job at a time, on this thread or another. The output is undefined after an abort. */
export type Worker = <Name extends JobName>(
  name: Name,
  input: Input<Name>,
  options: SolveOptions,
) => Promise<Output<Name> | undefined>;

/** One worker's part in one stage of a review. All who work in that stage share its budget. */
export class Stage {
  readonly #worker: Worker;
  readonly #budget: Budget;
  readonly #signal: AbortSignal | undefined;
  readonly #onNodes: (nodes: number) => void;

  constructor(
    worker: Worker,
    budget: Budget,
    signal: AbortSignal | undefined,
    onNodes: (nodes: number) => void,
  ) {
    this.#worker = worker;
    this.#budget = budget;
    this.#signal = signal;
    this.#onNodes = onNodes;
  }

  get isOver(): boolean {
    return !this.#budget.nodesLeft;
  }

  /** Has a job done, within what is left and at most so many positions. */
  async run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    effort = Infinity,
    signal?: AbortSignal,
  ): Promise<{ output: Output<Name> | undefined; nodes: number }> {
    const { timeLimit, nodeLimit } = this.#budget.limits();
    let nodes = 0;
    const output = await this.#worker(name, input, {
      timeLimit,
      nodeLimit: Math.min(nodeLimit, effort),
      signal: AbortSignal.any([this.#signal, signal].filter((given) => !!given)),
      onProgress: (progress) => {
        const added = progress.nodes - nodes;
        nodes = progress.nodes;
        this.#budget.nodes += added;
        this.#onNodes(added);
      },
    });
    return { output, nodes };
  }
}
