// All the results in a store: read as statistics, erased, or packed into the history to keep their size bounded.
import { addToHistory, type History, HISTORY_NAME, historyRecord, readHistory } from './history.ts';
import { fingerprint, orElse, StoreError } from './records.ts';
import {
  isCrowded,
  isResultName,
  mergeResults,
  readResult,
  type Result,
  resultName,
  type ResultRecord,
} from './results.ts';
import { isSaveName, readSave } from './saves.ts';
import { addToTotals, type GameHistory, inOrder, recordHolders, type Tally, tally } from './statistics.ts';
import type { Store } from './store.ts';

/** So many results are known one by one, so that an import can tell which it has already. Older ones become totals. */
const MOST_PACKED = 50_000;

/** The result records that can be read, by name, and how many cannot. */
function readResultRecords(store: Store): { records: Map<string, ResultRecord>; unreadable: number } {
  const records = new Map<string, ResultRecord>();
  let unreadable = 0;
  for (const name of store.names().filter(isResultName)) {
    const record = orElse(() => store.read(name, readResult), undefined);
    if (record) records.set(name, record);
    else unreadable++;
  }
  return { records, unreadable };
}

function addRecords(history: History, records: Iterable<[string, ResultRecord]>): void {
  for (const [name, record] of records) {
    addToHistory(history, record.game, { results: new Map([[fingerprint(name), record]]) });
  }
}

export interface Statistics {
  readonly all: Tally;
  readonly unaided: Tally;
  /** How many records, of any game, could not be read. */
  readonly unreadable: number;
}

/** Undefined if it cannot be read. */
const historyIn = (store: Store): History | undefined =>
  orElse(() => store.read(HISTORY_NAME, readHistory) ?? new Map(), undefined);

/** The statistics of one game, named by its `rulesKey`. */
export function readStatistics(store: Store, game: string): Statistics {
  const { records, unreadable } = readResultRecords(store);
  const packed = historyIn(store);
  const history: History = packed ?? new Map();
  addRecords(history, records);
  const played = history.get(game) ?? { results: new Map() };
  return {
    all: tally(played, 'all'),
    unaided: tally(played, 'unaided'),
    unreadable: unreadable + (packed ? 0 : 1),
  };
}

export function eraseResults(store: Store, game: string): void {
  for (const [name, record] of readResultRecords(store).records) {
    if (record.game === game) store.setText(name, undefined);
  }
  const history = historyIn(store);
  if (history?.delete(game)) store.write(HISTORY_NAME, historyRecord(history));
}

/** Turns the results up to a time into totals. Those that hold a best stay as well. */
function foldThrough({ results, totals }: GameHistory, through: number): GameHistory {
  const ordered = inOrder(results);
  const isCounted = ({ at }: Result): boolean => !!totals && at <= totals.through;
  const due = ordered
    .map(([, result]) => result)
    .filter((result) => result.at <= through && !isCounted(result));
  const holders = recordHolders([...results.values()]);
  const stays = (result: Result): boolean =>
    holders.has(result) || (result.at > through && !isCounted(result));
  return {
    results: new Map(ordered.filter(([, result]) => stays(result))),
    totals: addToTotals(totals, due),
  };
}

function foldOldest(history: History, mostPacked: number): History {
  const times = [...history.values()].flatMap(({ results }) => [...results.values()].map(({ at }) => at));
  const through = times.sort((a, b) => b - a)[mostPacked] ?? -1;
  return new Map([...history].map(([game, each]) => [game, foldThrough(each, through)]));
}

function historyToAddTo(store: Store): History {
  try {
    return store.read(HISTORY_NAME, readHistory) ?? new Map();
  } catch (error) {
    if (!(error instanceof StoreError) || error.code !== 'save-damaged') throw error;
    store.setAside(HISTORY_NAME);
    return new Map();
  }
}

/** The results that may be packed, oldest first: all but those of the saved games that are still under way. */
function packable(store: Store): [string, ResultRecord][] {
  const { records } = readResultRecords(store);
  for (const name of store.names().filter(isSaveName)) {
    const saved = resultName(orElse(() => store.read(name, readSave)?.id, undefined) ?? '');
    if (records.get(saved)?.outcome === 'playing') records.delete(saved);
  }
  return inOrder(records);
}

/** Moves the results into the history, with any `more`, all at once. This is only safe on a copy in memory. */
export function pack(copy: Store, more: History = new Map(), mostPacked = MOST_PACKED): void {
  const records = packable(copy);
  const history = historyToAddTo(copy);
  addRecords(history, records);
  for (const [game, each] of more) addToHistory(history, game, each);
  copy.write(HISTORY_NAME, historyRecord(foldOldest(history, mostPacked)));
  for (const [name] of records) copy.setText(name, undefined);
}

/** Whether the history says all that a record does. */
function holds(history: History, name: string, record: ResultRecord): boolean {
  const { results, totals } = history.get(record.game) ?? {};
  const packed = results?.get(fingerprint(name));
  if (!packed) return !!totals && record.at <= totals.through;
  const merged = mergeResults<Result>(packed, record);
  return (['outcome', 'usedUndo', 'usedHint'] as const).every((field) => merged[field] === packed[field]);
}

/**
 * Packs the browser's own storage, which has no transactions. One call copies results into the history, and only a
 * later call, which finds them there, deletes their records. So a page may be killed at any write, and a tab that
 * writes over another's history loses nothing. Meanwhile a result that is in both places counts once.
 */
export function packIfCrowded(store: Store): void {
  if (!isCrowded(store)) return;
  const records = packable(store);
  const packed = historyToAddTo(store);
  const waiting: typeof records = [];
  for (const [name, record] of records) {
    if (holds(packed, name, record)) store.setText(name, undefined);
    else waiting.push([name, record]);
  }
  // Where storage is nearly full, copy as many as fit. Deleting those will make room for more.
  for (let count = waiting.length; count; count = Math.floor(count / 2)) {
    const history = historyToAddTo(store);
    addRecords(history, waiting.slice(0, count));
    const record = historyRecord(foldOldest(history, MOST_PACKED));
    try {
      return store.write(HISTORY_NAME, record);
    } catch (error) {
      if (count === 1) throw error;
    }
  }
}
