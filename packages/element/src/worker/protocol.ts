import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Difficulty, Progress, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Input, JobName, Output } from '@napoleon-solitaire/solver/jobs';
import type { Judgement, Weighing } from '@napoleon-solitaire/solver/tries';

export type Limits = Pick<SolveOptions, 'timeLimit' | 'nodeLimit'>;

/**
 * What the solver can be asked. Both sides must be plain data.
 * For a new method, add a row here. The type checker then asks for its handler in `serve.ts`.
 */
export interface Methods {
  solve: { input: { game: GameRecord; limits: Limits }; output: SolveResult };
  suggest: { input: { game: GameRecord }; output: Suggestion | undefined };
  difficulty: { input: { game: GameRecord }; output: Difficulty | undefined };
  judge: { input: { game: GameRecord; at: number; limits: Limits; insteadOf?: string }; output: Judgement };
  weigh: { input: { game: GameRecord; at: number }; output: Weighing | undefined };
  /** A piece of a review. */
  job: { input: { name: JobName; input: Input<JobName>; limits: Limits }; output: Output<JobName> };
}

export type Method = keyof Methods;

export interface Question<Name extends Method = Method> {
  readonly kind: 'ask';
  readonly id: number;
  readonly method: Name;
  readonly input: Methods[Name]['input'];
}

export type Request = Question | { readonly kind: 'cancel'; readonly id: number };

/** A question gets any number of `progress` replies, and then one of the others. */
export type Reply =
  | { readonly kind: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly id: number; readonly output: unknown }
  | { readonly kind: 'error'; readonly id: number; readonly error: PlainError };

/** An error as plain data. Posting the error itself would lose its `code`. */
interface PlainError {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly code?: string;
}

export function toPlainError(thrown: unknown): PlainError {
  const error: PlainError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name, message, stack, code } = error;
  return { name, message, stack, ...(code && { code }) };
}

export function fromPlainError({ message, ...fields }: PlainError): Error {
  return Object.assign(fields.name === 'TypeError' ? new TypeError(message) : new Error(message), fields);
}
