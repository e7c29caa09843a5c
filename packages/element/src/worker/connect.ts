import { createClient } from './create-client.ts';
import { Dispatcher } from './dispatcher.ts';
import { runners } from './runners.ts';
import type { SolverClient } from './solver-client.ts';

/** Shared by every table of the page. */
const dispatcher = new Dispatcher(runners);

export function connectSolver(): SolverClient {
  return createClient(dispatcher);
}
