import { createClient } from './create-client.ts';
import { Dispatcher } from './dispatcher.ts';
import type { SolverClient } from './solver-client.ts';
// A string passes through a host's bundler unchanged, and a blob made from it starts on any origin and from file:.
import SolverWorker from './solver-worker.ts?worker&inline';

/** Shared by every table of the page. */
const dispatcher = new Dispatcher({
  startWorker: () => new SolverWorker(),
  serveOnMainThread: async (reply) => (await import('./serve.ts')).serve(reply),
});

export function connectSolver(): SolverClient {
  return createClient(dispatcher);
}
