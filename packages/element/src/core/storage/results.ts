// How each game turned out. Each has a record of its own, so two tabs never write over each other's.
import { rulesKey } from '@napoleon-solitaire/engine';
import { checked, isCount, isFlag, isOneOf, isText, orElse } from './records.ts';
import { hasHeadStart, movesDone, type Save } from './saves.ts';
import type { Store } from './store.ts';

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

export const isFinished = ({ stage }: Save): boolean => stage === 'won' || stage === 'watched';

/** What a save says of its game. `unfinished` is the outcome if it has not been won. */
export function resultOf(save: Save, unfinished: 'playing' | 'lost'): ResultRecord {
  const { start, stage, time, usedUndo, usedHint } = save;
  // Turns that were undone after a win were still part of it.
  const played = isFinished(save) ? { ...save, undone: 0 } : save;
  return {
    game: rulesKey(start.rules),
    outcome: stage === 'won' || stage === 'watched' ? stage : unfinished,
    at: Date.now(),
    moves: movesDone(played).length,
    time,
    usedUndo,
    usedHint,
    headStart: hasHeadStart(played),
  };
}

/** Whether the statistics count this game, and are waiting to hear how it ends. */
export const isUnderWay = (store: Store, { id }: Save): boolean =>
  orElse(() => store.read(resultName(id), readResult), undefined)?.outcome === 'playing';

/** Ends a game that is under way: as lost, unless its save shows a win. Call before any save goes. */
export function closeResult(store: Store, save: Save): void {
  if (isUnderWay(store, save)) addResult(store, resultName(save.id), resultOf(save, 'lost'));
}
