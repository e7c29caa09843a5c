// How each game turned out. Each has a record of its own, so two tabs never write over each other's.
import { checked, isCount, isFlag, isOneOf, isText } from './fields.ts';
import type { Save } from './saves.ts';
import { orElse, type Store } from './store.ts';

/** From the least final to the most. Their order is part of the packed form. */
export const OUTCOMES = ['playing', 'lost', 'watched', 'won'] as const;

export interface Result {
  readonly outcome: (typeof OUTCOMES)[number];
  /** When the outcome came about, in milliseconds since 1970. */
  readonly at: number;
  readonly usedUndo: boolean;
  readonly usedHint: boolean;
  /** Whether the game began partway, or the solver played some of it, which makes its time and moves no fair best. */
  readonly headStart: boolean;
  readonly moves?: number;
  readonly time?: number;
}

export interface ResultRecord extends Required<Result> {
  /** The `rulesKey` of the game. */
  readonly game: string;
}

const PREFIX = 'result:';
export const resultName = (id: string): string => PREFIX + id;
export const isResultName = (name: string): boolean => name.startsWith(PREFIX);

/** With more records than this, it is time to pack them. */
const MOST_RECORDS = 300;

export const isCrowded = (store: Store): boolean => store.names().filter(isResultName).length > MOST_RECORDS;

export const readResult = (record: unknown): ResultRecord =>
  checked<ResultRecord>(record, {
    game: isText,
    outcome: isOneOf(...OUTCOMES),
    at: isCount,
    moves: isCount,
    time: isCount,
    usedUndo: isFlag,
    usedHint: isFlag,
    headStart: isFlag,
  });

/** Two results of one game as one. The first ending stands, but a win overrules a loss. Help is never forgotten. */
export function mergeResults<R extends Result>(known: R | undefined, next: R): R {
  if (!known) return next;
  if (known.outcome === 'won' || known.outcome === 'watched') return known;
  const isLater = OUTCOMES.indexOf(next.outcome) > OUTCOMES.indexOf(known.outcome);
  const help = { usedUndo: known.usedUndo || next.usedUndo, usedHint: known.usedHint || next.usedHint };
  return { ...(isLater ? next : known), ...help };
}

export function addResult(store: Store, name: string, result: ResultRecord): void {
  const known = store.read(name, readResult);
  const merged = mergeResults(known, result);
  if (JSON.stringify(merged) !== JSON.stringify(known)) store.write(name, merged);
}

/** Counts a game as lost, if it was being counted as under way. Call whenever its save goes. */
export function giveUp(store: Store, { id, turns, undone, time, usedUndo, usedHint }: Save): void {
  const known = orElse(() => store.read(resultName(id), readResult), undefined);
  if (known?.outcome !== 'playing') return;
  const moves = turns.slice(0, turns.length - undone).flatMap((turn) => turn.split(' ')).length;
  addResult(store, resultName(id), {
    ...known,
    outcome: 'lost',
    at: Date.now(),
    moves,
    time,
    usedUndo,
    usedHint,
  });
}
