// Where the single file runs the solver. The build puts this in the place of `runners.ts`.
import type { Runners } from './dispatcher.ts';
import { serve } from './serve.ts';

/** The whole file. See `single-file.ts`. */
declare function singleFile(): unknown;

let workerUrl: string | undefined;

export const runners: Runners = {
  startWorker() {
    workerUrl ??= URL.createObjectURL(
      new Blob([`(${singleFile})().serveInWorker()`], { type: 'text/javascript' }),
    );
    return new Worker(workerUrl);
  },
  serveOnMainThread: async (reply) => serve(reply),
};
