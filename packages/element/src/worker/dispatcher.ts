import type { Progress } from '@napoleon-solitaire/solver';
import {
  fromPlainError,
  type Method,
  type Methods,
  type Question,
  type Reply,
  type Request,
} from './protocol.ts';

/** The two places where the solver can run. */
export interface Runners {
  /** May throw, or give a worker that fires `error`, where the page forbids workers. */
  startWorker(): Worker;
  serveOnMainThread(reply: (reply: Reply) => void): Promise<(request: Request) => void>;
}

interface Controls {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface Job extends Controls {
  readonly question: Question;
  readonly onAbort: () => void;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Sends questions to one worker, and matches the replies to them.
 * Only a worker that cannot start, or that fires `error`, counts as broken. From then on the main thread does the
 * work. Whatever else goes wrong rejects the one job, and leaves the worker in use.
 */
export class Dispatcher {
  readonly #runners: Runners;
  readonly #jobs = new Map<number, Job>();
  readonly #keepers = new Set<object>();
  #lastId = 0;
  #worker?: Worker;
  #workerIsBroken = false;
  #mainThread?: Promise<(request: Request) => void>;

  constructor(runners: Runners) {
    this.#runners = runners;
  }

  /** Resolves to undefined as soon as the signal aborts. */
  ask<Name extends Method>(
    method: Name,
    input: Methods[Name]['input'],
    { signal, onProgress }: Controls,
  ): Promise<Methods[Name]['output'] | undefined> {
    return new Promise<unknown>((resolve, reject) => {
      if (signal?.aborted) return resolve(undefined);
      const question: Question = { kind: 'ask', id: ++this.#lastId, method, input };
      const onAbort = (): void => this.#cancel(question.id)?.resolve(undefined);
      signal?.addEventListener('abort', onAbort);
      this.#jobs.set(question.id, { question, signal, onProgress, onAbort, resolve, reject });
      this.#send(question);
    }) as Promise<Methods[Name]['output'] | undefined>;
  }

  /** Keeps the worker between jobs for as long as any keeper wants it. */
  keepWarm(keeper: object, wanted: boolean): void {
    if (wanted) this.#keepers.add(keeper);
    else this.#keepers.delete(keeper);
    this.#stopWorkerIfIdle();
  }

  #send(request: Request): void {
    if (this.#workerIsBroken) return void this.#sendToMainThread(request);
    try {
      this.#worker ??= this.#startWorker();
    } catch {
      return this.#leaveWorker();
    }
    try {
      this.#worker.postMessage(request);
    } catch (error) {
      // The question cannot be cloned, which is no fault of the worker's.
      this.#end(request.id)?.reject(error);
    }
  }

  async #sendToMainThread(request: Request): Promise<void> {
    try {
      const take = await (this.#mainThread ??= this.#runners.serveOnMainThread((reply) => this.#hear(reply)));
      // A question may have been cancelled while the solver was loading.
      if (request.kind === 'cancel' || this.#jobs.has(request.id)) take(request);
    } catch (error) {
      // The solver did not load. The next question tries again.
      this.#mainThread = undefined;
      this.#end(request.id)?.reject(error);
    }
  }

  #hear(reply: Reply): void {
    if (reply.kind === 'answer') return this.#end(reply.id)?.resolve(reply.output);
    if (reply.kind === 'error') return this.#end(reply.id)?.reject(fromPlainError(reply.error));
    const onProgress = this.#jobs.get(reply.id)?.onProgress;
    try {
      onProgress?.(reply.progress);
    } catch (error) {
      this.#cancel(reply.id)?.reject(error);
    }
  }

  #cancel(id: number): Job | undefined {
    if (this.#jobs.has(id)) this.#send({ kind: 'cancel', id });
    return this.#end(id);
  }

  /** Forgets a job, and returns it for settling. Undefined if it has ended already. */
  #end(id: number): Job | undefined {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    job?.signal?.removeEventListener('abort', job.onAbort);
    this.#stopWorkerIfIdle();
    return job;
  }

  #startWorker(): Worker {
    const worker = this.#runners.startWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#leaveWorker();
    };
    return worker;
  }

  #leaveWorker(): void {
    this.#stopWorker();
    this.#workerIsBroken = true;
    for (const { question } of this.#jobs.values()) this.#send(question);
  }

  #stopWorkerIfIdle(): void {
    if (!this.#keepers.size && !this.#jobs.size) this.#stopWorker();
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
