// The worker's entry. It is built by itself, with its own copy of the solver.
import type { Request } from './protocol.ts';
import { serve } from './serve.ts';

const take = serve((reply) => self.postMessage(reply));
self.onmessage = ({ data }: MessageEvent<Request>) => take(data);
