import { Commands } from './commands.ts';
import { type Environment, Parts } from './parts.ts';
import type { PlayerData } from './player-data.ts';
import { TableState } from './table-state.ts';

/** One table, short of the DOM: state to read, and commands to change it. */
export interface Model {
  readonly state: TableState;
  readonly commands: Commands;
  /** Fetches the code for statistics, export and import, which only the panels need. */
  loadPlayerData(): Promise<PlayerData>;
}

export function createModel(environment: Environment): Model {
  const parts = new Parts(environment);
  return {
    state: new TableState(parts),
    commands: new Commands(parts),
    loadPlayerData: () => import('./player-data.ts').then(({ PlayerData }) => new PlayerData(parts)),
  };
}
