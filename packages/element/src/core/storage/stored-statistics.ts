import { type History, HISTORY_NAME, historyRecord, readHistory } from './history.ts';
import { addRecords, readResultRecords } from './packing.ts';
import { type Tally, tally } from './statistics.ts';
import { orElse, type Store } from './store.ts';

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
