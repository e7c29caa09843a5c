import { Commands } from './commands.ts';
import { type Environment, Parts } from './parts.ts';
import type { Archive } from './storage/archive.ts';
import { TableState } from './table-state.ts';

/** One table, short of the DOM: state to read, and commands to change it. */
export interface Model {
  readonly state: TableState;
  readonly commands: Commands;
  /** Fetches the code for statistics, export and import, which only the panels need. */
  loadArchive(): Promise<Archive>;
}

export function createModel(environment: Environment): Model {
  const parts = new Parts(environment);
  return {
    state: new TableState(parts),
    commands: new Commands(parts),
    loadArchive: () => import('./storage/archive.ts').then(({ Archive }) => new Archive(parts)),
  };
}
