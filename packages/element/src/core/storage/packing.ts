// Keeps the stored results within a bounded size, without changing any total.
import { changeTogether } from './draft.ts';
import { fingerprint } from './fingerprint.ts';
import { addToHistory, type History, HISTORY_NAME, historyRecord, readHistory } from './history.ts';
import {
  isCrowded,
  isResultName,
  readResult,
  type Result,
  resultName,
  type ResultRecord,
} from './results.ts';
import { isSaveName, readSave } from './saves.ts';
import { addToTotals, type GameHistory, inOrder, recordHolders } from './statistics.ts';
import { orElse, type Store, StoreError } from './store.ts';

/** So many results are known one by one, so that an import can tell which it has already. Older ones become totals. */
const MOST_PACKED = 50_000;

/** The result records that can be read, by name, and how many cannot. */
export function readResultRecords(store: Store): { records: Map<string, ResultRecord>; unreadable: number } {
  const records = new Map<string, ResultRecord>();
  let unreadable = 0;
  for (const name of store.names().filter(isResultName)) {
    const record = orElse(() => store.read(name, readResult), undefined);
    if (record) records.set(name, record);
    else unreadable++;
  }
  return { records, unreadable };
}

export function addRecords(history: History, records: Map<string, ResultRecord>): void {
  for (const [name, record] of records) {
    addToHistory(history, record.game, { results: new Map([[fingerprint(name), record]]) });
  }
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

/** Moves every result into the history, with any `more`, except those of the saved games that are still under way. */
export function pack(store: Store, more: History = new Map(), mostPacked = MOST_PACKED): void {
  const { records } = readResultRecords(store);
  for (const name of store.names().filter(isSaveName)) {
    const saved = resultName(orElse(() => store.read(name, readSave)?.id, undefined) ?? '');
    if (records.get(saved)?.outcome === 'playing') records.delete(saved);
  }
  const history = historyToAddTo(store);
  addRecords(history, records);
  for (const [game, each] of more) addToHistory(history, game, each);
  for (const name of records.keys()) store.setText(name, undefined);
  store.write(HISTORY_NAME, historyRecord(foldOldest(history, mostPacked)));
}

export function packIfCrowded(store: Store): void {
  if (isCrowded(store)) changeTogether(store, pack);
}
