/** Work that pauses often, so that whoever runs it can share the thread. */
export type Task<Result> = Generator<void, Result>;

const SLICE_MS = 8;

/** Lets timers, input and messages run. `setTimeout` would idle for 4 ms each time. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Runs a task to its end, in short slices. */
export async function runInSlices<Result>(task: Task<Result>, afterSlice?: () => void): Promise<Result> {
  for (;;) {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
    afterSlice?.();
    await nextTurn();
  }
}

/** The same task, dropped at its first pause after it is told to stop. */
export function* until<Result>(task: Task<Result>, mustStop: () => boolean): Task<Result | undefined> {
  while (!mustStop()) {
    const step = task.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

export const untilAborted = <Result>(task: Task<Result>, signal?: AbortSignal): Task<Result | undefined> =>
  until(task, () => !!signal?.aborted);
