// The single file holds the solver once, inside a function. A worker runs that function's text, and a page that
// forbids workers calls it, so neither needs `eval`.
import type { Runners } from './dispatcher.ts';
import loadServer from './serve.ts?function';

let workerUrl: string | undefined;

export const runners: Runners = {
  startWorker() {
    const script = `'use strict';(${loadServer})().serveInWorker()`;
    workerUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    return new Worker(workerUrl);
  },
  serveOnMainThread: async (reply) => loadServer().serve(reply),
};
