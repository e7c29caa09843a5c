// The entry of the single file. The build wraps all of it in the function `singleFile`, which returns these exports.
// A worker runs that function's text, so the file holds the engine and the solver once, and needs no `eval`.
import './index.ts';

export { serveInWorker } from './worker/serve.ts';
