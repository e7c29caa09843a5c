import type { GameRecord } from '@napoleon-solitaire/engine';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { Dispatcher } from './dispatcher.ts';
import type { SolverClient } from './solver-client.ts';

/** A live game has getters, which a message would lose, and may be played on before the solver reads it. */
const recordOf = ({ rules, startState, moves, state }: GameRecord): GameRecord => ({
  rules,
  startState,
  moves: [...moves],
  state,
});

export function createClient(dispatcher: Dispatcher): SolverClient {
  const client: SolverClient = {
    async solve(game, options) {
      // Checked on this side, since a bad option may be one that no message can carry.
      checkOptions(options);
      const { timeLimit, nodeLimit } = options;
      const input = { game: recordOf(game), limits: { timeLimit, nodeLimit } };
      return (await dispatcher.ask('solve', input, options)) ?? { verdict: 'unknown' };
    },
    async suggest(game, signal) {
      return dispatcher.ask('suggest', { game: recordOf(game) }, { signal });
    },
    keepWarm: (wanted) => dispatcher.keepWarm(client, wanted),
  };
  return client;
}
