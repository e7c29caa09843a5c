import type { GameRecord } from '@napoleon-solitaire/engine';
import { difficulty, type Progress, solve, suggest } from '@napoleon-solitaire/solver';
import { runJob } from '@napoleon-solitaire/solver/jobs';
import { judge, weigh } from '@napoleon-solitaire/solver/tries';
import {
  type Method,
  type Methods,
  type Question,
  type Reply,
  type Request,
  toPlainError,
} from './protocol.ts';

interface Controls {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

let reviewed: WeakRef<GameRecord> | undefined;

/** Each message brings a new copy of a review's game. The solver keeps its notes under the object, so it gets the first. */
function asBefore(game: GameRecord): GameRecord {
  const before = reviewed?.deref();
  if (before && JSON.stringify(before) === JSON.stringify(game)) return before;
  reviewed = new WeakRef(game);
  return game;
}

const handlers: {
  [Name in Method]: (input: Methods[Name]['input'], controls: Controls) => Promise<Methods[Name]['output']>;
} = {
  solve: ({ game, limits }, controls) => solve(game, { ...limits, ...controls }),
  suggest: ({ game }, { signal }) => suggest(game, { signal }),
  difficulty: ({ game }, { signal }) => difficulty(game, { signal }),
  judge: ({ game, at, limits, insteadOf }, controls) =>
    judge(game, at, { ...limits, ...controls }, insteadOf),
  weigh: ({ game, at }, { signal }) => weigh(game, at, { signal }),
  job: ({ name, input, limits }, controls) =>
    runJob(name, { ...input, game: asBefore(input.game) }, { ...limits, ...controls }),
};

/** The solver's side of the protocol, the same in a worker and on the main thread. Returns the taker of requests. */
export function serve(reply: (reply: Reply) => void): (request: Request) => void {
  const running = new Map<number, AbortController>();

  async function answer<Name extends Method>({ id, method, input }: Question<Name>): Promise<void> {
    const job = new AbortController();
    running.set(id, job);
    const onProgress = (progress: Progress): void => reply({ kind: 'progress', id, progress });
    try {
      reply({
        kind: 'answer',
        id,
        output: await handlers[method](input, { signal: job.signal, onProgress }),
      });
    } catch (thrown) {
      reply({ kind: 'error', id, error: toPlainError(thrown) });
    } finally {
      running.delete(id);
    }
  }

  return (request) => {
    if (request.kind === 'cancel') running.get(request.id)?.abort();
    else void answer(request);
  };
}

export function serveInWorker(): void {
  const take = serve((reply) => self.postMessage(reply));
  self.onmessage = ({ data }: MessageEvent<Request>) => take(data);
}
