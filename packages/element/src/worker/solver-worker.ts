// The entry of the ES module's worker. It is built by itself, with its own copy of the solver.
import { serveInWorker } from './serve.ts';

serveInWorker();
