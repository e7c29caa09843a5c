// Where the ES module runs the solver. For the single file, the build puts `single-file-runners.ts` in its place.
import type { Runners } from './dispatcher.ts';
// A string passes through a host's bundler unchanged, and a blob made from it starts on any origin and from file:.
import SolverWorker from './solver-worker.ts?worker&inline';

export const runners: Runners = {
  startWorker: () => new SolverWorker(),
  serveOnMainThread: async (reply) => (await import('./serve.ts')).serve(reply),
};
