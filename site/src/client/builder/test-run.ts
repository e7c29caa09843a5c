import type { Answer, Job } from './test-worker.ts';

/** Each may hold a large search in memory. */
const MOST_WORKERS = 4;

interface RunListener {
  answered(job: Job, answer: Answer): void;
  failed(): void;
}

/** Does the jobs in workers, each of which takes the next when it is free. Returns a function that stops them. */
export function runJobs(jobs: readonly Job[], listener: RunListener): () => void {
  const waiting = [...jobs];
  const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS, jobs.length);
  const workers = Array.from({ length }, () => {
    const worker = new Worker(new URL('./test-worker.ts', import.meta.url), { type: 'module' });
    function takeNext(): void {
      const job = waiting.shift();
      if (!job) return worker.terminate();
      worker.onmessage = ({ data }) => {
        takeNext();
        listener.answered(job, data);
      };
      worker.postMessage(job);
    }
    worker.onerror = () => listener.failed();
    takeNext();
    return worker;
  });
  return () => {
    for (const worker of workers) {
      // An answer that is already on its way may be about other rules by the time it comes.
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  };
}
