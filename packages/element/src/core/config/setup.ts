import { readSolution, type Solution } from './solution.ts';
import { type NamedGame, readNamedGame } from '../text/game.ts';
import { type Display, type Given, readStorageKey } from './attributes.ts';
import { refuseMisnamed } from './unknown-attributes.ts';

export interface Setup extends NamedGame {
  readonly replay: boolean;
  /** Makes the game a puzzle. */
  readonly solution?: Solution;
  readonly storageKey?: string;
}

export function readSetup(given: Given, { mode }: Display): Setup {
  refuseMisnamed(given);
  const game = readNamedGame(given);
  const solution = readSolution(given.solution, game);
  return {
    ...game,
    replay: mode === 'replay',
    solution: mode === 'play' ? solution : undefined,
    storageKey: mode === 'play' && !solution ? readStorageKey(given) : undefined,
  };
}
