// Every game that is not recent, in IndexedDB. A game's moves lie apart from the rest of its record, so that a list
// never reads them, and so that they alone can go when room runs out.
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type GameRecord, readGameRecord } from '../storage/game-record.ts';
import { FORMAT_VERSION, orElse, readRecord, StoreError } from '../storage/records.ts';

/** Which games to read, of one set of rules. With nothing more, all of them. */
export interface Query {
  readonly rules: string;
  /** So many of the latest, leaving out those that were deleted. */
  readonly latest?: number;
  readonly deal?: string;
  /** A date, or `true` for any. */
  readonly daily?: string | true;
}

export interface Found {
  readonly games: GameRecord[];
  /** Records that could not be read. They stay where they are. */
  readonly unreadable: unknown[];
}

/** The games that are to stand for a stored one and one that arrives. One that is `stored` itself is not written again. */
type Merge = (stored: GameRecord | undefined, arriving: GameRecord) => GameRecord[];

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, ['games', 'moves'], Mode>;

/** So many records are asked for at a time, which is much quicker than one by one, and still lets the page draw. */
const BATCH = 200;

function createStores(database: IDBPDatabase): void {
  const games = database.createObjectStore('games', { keyPath: 'id' });
  games.createIndex('rules', 'rules');
  // An index leaves out a record that lacks any of its fields.
  games.createIndex('latest', ['rules', 'result.at', 'deal']);
  games.createIndex('deal', ['rules', 'deal']);
  games.createIndex('daily', ['rules', 'daily']);
  database.createObjectStore('moves', { keyPath: 'id' }).createIndex('endedAt', 'endedAt');
}

export const isOutOfRoom = (error: unknown): boolean =>
  error instanceof StoreError && (error.cause as Error | undefined)?.name === 'QuotaExceededError';

const readRow = (row: unknown): GameRecord => readRecord('', row, readGameRecord);

function sorted(rows: readonly unknown[]): Found {
  const found: Found = { games: [], unreadable: [] };
  for (const row of rows)
    orElse(
      () => found.games.push(readRow(row)),
      0,
      () => found.unreadable.push(row),
    );
  return found;
}

async function withMoves(transaction: Transaction<IDBTransactionMode>, row: { id: string }): Promise<object> {
  const { save, wonBy } = (await transaction.objectStore('moves').get(row.id)) ?? {};
  return { ...row, save, wonBy };
}

async function rowsOf(transaction: Transaction<'readonly'>, query: Query): Promise<{ id: string }[]> {
  const { rules, latest, deal, daily } = query;
  const games = transaction.objectStore('games');
  // An array is greater than any other kind of key.
  const ofRules = IDBKeyRange.bound([rules], [rules, []]);
  if (daily) return games.index('daily').getAll(daily === true ? ofRules : [rules, daily]);
  if (deal) return games.index('deal').getAll([rules, deal]);
  if (!latest) return games.index('rules').getAll(rules);
  const rows = [];
  let cursor = await games.index('latest').openCursor(ofRules, 'prev');
  for (; cursor && rows.length < latest; cursor = await cursor.continue()) rows.push(cursor.value);
  return rows;
}

async function put(
  transaction: Transaction<'readwrite'>,
  { save, wonBy, ...game }: GameRecord,
): Promise<void> {
  const { id, result } = game;
  const moves = transaction.objectStore('moves');
  const endedAt = result.outcome === 'playing' ? undefined : result.at;
  await transaction.objectStore('games').put({ ...game, version: FORMAT_VERSION });
  await (save ? moves.put({ id, save, wonBy, endedAt }) : moves.delete(id));
}

async function mergeInto(
  transaction: Transaction<'readwrite'>,
  game: GameRecord,
  merge: Merge,
): Promise<void> {
  const row = await transaction.objectStore('games').get(game.id);
  const { games, unreadable } = sorted(row ? [await withMoves(transaction, row)] : []);
  if (unreadable.length) {
    const id = `${game.id}+`;
    return mergeInto(transaction, { ...game, id, save: game.save && { ...game.save, id } }, merge);
  }
  for (const merged of merge(games[0], game)) {
    if (merged.id !== game.id) await mergeInto(transaction, merged, merge);
    else if (merged !== games[0]) await put(transaction, merged);
  }
}

/** Every method rejects with a `StoreError` if the browser refuses, and then has changed nothing. */
export class Archive {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  /** The games come with their moves, unless that could be all the games of the rules, or all their dailies. */
  find(query: Query): Promise<Found> {
    const needsMoves = query.latest ?? query.deal ?? typeof query.daily === 'string';
    return this.#transact('readonly', async (transaction) => {
      const rows = await rowsOf(transaction, query);
      return sorted(needsMoves ? await Promise.all(rows.map((row) => withMoves(transaction, row))) : rows);
    });
  }

  /** Rejects if the record cannot be read. */
  get(id: string): Promise<GameRecord | undefined> {
    return this.#transact('readonly', async (transaction) => {
      const row = await transaction.objectStore('games').get(id);
      return row && readRow(await withMoves(transaction, row));
    });
  }

  /** The games of all rules. */
  everything(what: 'results' | 'moves'): Promise<Found> {
    return this.#transact('readonly', async (transaction) => {
      const rows = await transaction.objectStore('games').getAll();
      const whole = [];
      for (let at = 0; what === 'moves' && at < rows.length; at += BATCH) {
        whole.push(
          ...(await Promise.all(rows.slice(at, at + BATCH).map((row) => withMoves(transaction, row)))),
        );
      }
      return sorted(what === 'moves' ? whole : rows);
    });
  }

  /** Adds games, of which no two may have one id. */
  add(games: readonly GameRecord[], merge: Merge): Promise<void> {
    return this.#transact('readwrite', async (transaction) => {
      for (let at = 0; at < games.length; at += BATCH) {
        await Promise.all(games.slice(at, at + BATCH).map((game) => mergeInto(transaction, game, merge)));
      }
    });
  }

  /** Changes each record of some rules, but not its moves. `edit` gives nothing for one that is to go. */
  edit(rules: string, edit: (game: GameRecord) => GameRecord | undefined): Promise<void> {
    return this.#transact('readwrite', async (transaction) => {
      const store = transaction.objectStore('games');
      const { games } = sorted(await store.index('rules').getAll(rules));
      const write = (game: GameRecord, edited = edit(game)): Promise<unknown> =>
        edited ? store.put(edited) : store.delete(game.id);
      await Promise.all(games.map((game) => write(game)));
    });
  }

  /** Drops the moves of the oldest tenth of the ended games that have any, and tells whether there were such games. */
  shedMoves(): Promise<boolean> {
    return this.#transact('readwrite', async (transaction) => {
      const moves = transaction.objectStore('moves');
      const ids = await moves.index('endedAt').getAllKeys();
      await Promise.all(ids.slice(0, Math.ceil(ids.length / 10)).map((id) => moves.delete(id)));
      return ids.length > 0;
    });
  }

  /** The database is open only meanwhile, so that it never holds up a later release or the browser's own clearing. */
  async #transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    let database: IDBPDatabase | undefined;
    try {
      database = await openDB(this.#name, 1, { upgrade: createStores });
      const transaction = database.transaction<['games', 'moves'], Mode>(['games', 'moves'], mode);
      const working = work(transaction);
      // Left alone, a transaction would commit what was done before a failure.
      working.catch(() => transaction.abort()).catch(() => {});
      const [worked, done] = await Promise.allSettled([working, transaction.done]);
      if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
      if (done.status === 'rejected') throw done.reason;
      return worked.value;
    } catch (cause) {
      if (cause instanceof StoreError) throw cause;
      throw new StoreError(
        (cause as Error).name === 'VersionError' ? 'save-newer' : 'storage-unavailable',
        '',
        cause,
      );
    } finally {
      database?.close();
    }
  }
}
