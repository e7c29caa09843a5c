// Reads the games that lie in `localStorage`, of this version or an old one.
import { type GameRecord, laterCopy } from '../storage/game-record.ts';
import { readNamedRecord } from '../storage/recent-games.ts';
import { decodeRecord, orElse, type RecordReader } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Found } from './archive.ts';

interface Local extends Found {
  /** The texts that the games came from, by name. */
  readonly texts: Map<string, string>;
}

const readOwnRecord: RecordReader<GameRecord[]> = (record, name) => [readNamedRecord(record, name)];

/** Where storage is blocked, there are none. */
export function readLocal(store: Store, isWanted: (name: string) => boolean, read = readOwnRecord): Local {
  const found: Local = { games: [], unreadable: [], texts: new Map() };
  for (const name of orElse(() => store.names(), []).filter(isWanted)) {
    const text = store.text(name);
    if (text === undefined) continue;
    const games = orElse(
      () => decodeRecord(name, text, read),
      undefined,
      (error) => found.unreadable.push(error),
    );
    for (const game of games ?? []) found.games.push(game);
    if (games) found.texts.set(name, text);
  }
  return found;
}

/** The copies of each game as one. Of two with one revision, the later in the list stands. */
export function latestCopies(copies: readonly GameRecord[]): GameRecord[] {
  const games = new Map<string, GameRecord>();
  for (const copy of copies) games.set(copy.id, laterCopy(games.get(copy.id), copy));
  return [...games.values()];
}
