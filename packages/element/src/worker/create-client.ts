import type { GameRecord } from '@napoleon-solitaire/engine';
import type { SolveOptions } from '@napoleon-solitaire/solver';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { Dispatcher } from './dispatcher.ts';
import type { Search } from './protocol.ts';
import type { SolverClient } from './solver-client.ts';

/** A live game has getters, which a message would lose, and may be played on before the solver reads it. */
const recordOf = ({ rules, startState, moves, state }: GameRecord): GameRecord => ({
  rules,
  startState,
  moves: [...moves],
  state,
});

function searchOf(game: GameRecord, options: SolveOptions): Search {
  // Checked on this side, since a bad option may be one that no message can carry.
  checkOptions(options);
  const { timeLimit, nodeLimit } = options;
  return { game: recordOf(game), limits: { timeLimit, nodeLimit } };
}

export function createClient(dispatcher: Dispatcher): SolverClient {
  const client: SolverClient = {
    async solve(game, options) {
      return (await dispatcher.ask('solve', searchOf(game, options), options)) ?? { verdict: 'unknown' };
    },
    async review(game, options) {
      return (await dispatcher.ask('review', searchOf(game, options), options)) ?? {};
    },
    async suggest(game, signal) {
      return dispatcher.ask('suggest', { game: recordOf(game) }, { signal });
    },
    keepWarm: (wanted) => dispatcher.keepWarm(client, wanted),
  };
  return client;
}
