import type { SolveOptions } from '@napoleon-solitaire/solver';
import { conductReview, recordOf, type Worker } from '@napoleon-solitaire/solver/conduct';
import type { Output } from '@napoleon-solitaire/solver/jobs';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { Dispatcher } from './dispatcher.ts';
import type { Limits } from './protocol.ts';
import type { SolverClient } from './solver-client.ts';

function limitsOf(options: SolveOptions): Limits {
  // Checked on this side, since a bad option may be one that no message can carry.
  checkOptions(options);
  return { timeLimit: options.timeLimit, nodeLimit: options.nodeLimit };
}

const workerOf =
  (dispatcher: Dispatcher): Worker =>
  (name, input, options) =>
    dispatcher.ask('job', { name, input, limits: limitsOf(options) }, options) as Promise<
      Output<typeof name>
    >;

/** The first dispatcher takes every question. The others only help with a review. */
export function createClient(dispatchers: readonly Dispatcher[]): SolverClient {
  const dispatcher = dispatchers[0]!;
  const client: SolverClient = {
    async solve(game, options) {
      const input = { game: recordOf(game), limits: limitsOf(options) };
      return (await dispatcher.ask('solve', input, options)) ?? { verdict: 'unknown' };
    },
    async review(game, options) {
      // Workers race one another, and a limit on positions promises the same answer on every run.
      const crew = typeof options.nodeLimit === 'number' ? [dispatcher] : dispatchers;
      const keeper = {};
      for (const member of crew) member.keepWarm(keeper, true);
      try {
        return await conductReview(game, options, crew.map(workerOf));
      } finally {
        for (const member of crew) member.keepWarm(keeper, false);
      }
    },
    suggest: (game, signal) => dispatcher.ask('suggest', { game: recordOf(game) }, { signal }),
    async judge(game, at, options, insteadOf) {
      const input = { game: recordOf(game), at, limits: limitsOf(options), insteadOf };
      return (await dispatcher.ask('judge', input, options)) ?? { verdict: 'unknown' };
    },
    weigh: (game, at, signal) => dispatcher.ask('weigh', { game: recordOf(game), at }, { signal }),
    difficulty: (game, signal) => dispatcher.ask('difficulty', { game: recordOf(game) }, { signal }),
    keepWarm: (wanted) => dispatcher.keepWarm(client, wanted),
  };
  return client;
}
