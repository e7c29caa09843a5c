import type { GameRecord } from '@napoleon-solitaire/engine';
import type { SolveOptions } from '@napoleon-solitaire/solver';
import { connectSolver } from '../worker/connect.ts';

interface Question {
  readonly method: 'solve' | 'suggest';
  readonly game: GameRecord;
  readonly limits?: Pick<SolveOptions, 'timeLimit' | 'nodeLimit'>;
}

const client = connectSolver();
const users = new Set<object>();

/** Keeps the worker warm for a table, or lets it go. */
export function keepWorker(user: object, wanted: boolean): void {
  if (wanted) users.add(user);
  else users.delete(user);
  client.keepWarm(users.size > 0);
}

/** Resolves to undefined as soon as any of the signals ends. */
export async function ask<T>(
  { method, game, limits }: Question,
  signals: readonly AbortSignal[],
  onProgress?: SolveOptions['onProgress'],
): Promise<T | undefined> {
  const signal = AbortSignal.any([...signals]);
  const answer = await (method === 'solve'
    ? client.solve(game, { ...limits, signal, onProgress })
    : client.suggest(game, signal));
  return signal.aborted ? undefined : (answer as T);
}
