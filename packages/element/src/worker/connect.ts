import { createClient } from './create-client.ts';
import { Dispatcher } from './dispatcher.ts';
import { runners } from './runners.ts';
import type { SolverClient } from './solver-client.ts';

/** Each worker may fill some 150 MB. So there are no more than this, and no more than one for each gigabyte. */
const MOST_WORKERS = 8;

/** One for each core, shared by every table of the page. None starts its worker until it is asked something. */
let dispatchers: Dispatcher[] | undefined;

export function connectSolver(): SolverClient {
  const { hardwareConcurrency, deviceMemory = Infinity } = navigator as Navigator & { deviceMemory?: number };
  const length = Math.max(1, Math.min(hardwareConcurrency, deviceMemory, MOST_WORKERS));
  return createClient((dispatchers ??= Array.from({ length }, () => new Dispatcher(runners))));
}
