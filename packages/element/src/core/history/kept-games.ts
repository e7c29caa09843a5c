// All of a player's games, wherever they lie. Nothing leaves `localStorage` until the archive has it, and to take any
// step twice is harmless, so a page may be killed at any point, and two tabs may file at once.
import { randomId } from '../game/session.ts';
import { type GameRecord, isBegun, laterCopy, nextRevision } from '../storage/game-record.ts';
import {
  gameName,
  isDueForFiling,
  isGameName,
  isOldName,
  isOldSaveName,
  noteLastPlayed,
  readGame,
  readNamedRecord,
  recentNames,
  replayed,
} from '../storage/recent-games.ts';
import { decodeRecord, orElse, type RecordReader, StoreError } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { Archive, type Found, isOutOfRoom, type Merge, type Query } from './archive.ts';
import { mergeCopies } from './merge.ts';
import { joinOldRecords, readOldRecord } from './old-formats.ts';

/** Games that were read from `localStorage`. */
interface Local extends Found {
  /** The texts that they came from, by name. */
  readonly texts: Map<string, string>;
}

/** A record that changes whenever the archive does. */
const ARCHIVE_NOTE = 'archive';

const readOwnRecord: RecordReader<GameRecord[]> = (record, name) => [readNamedRecord(record, name)];

const keepLater: Merge = (stored, arriving) => [laterCopy(stored, arriving)];

/** Rethrows all but a failure of storage. */
export function ignoreStoreError(error: unknown): undefined {
  if (!(error instanceof StoreError)) throw error;
}

/** The copies of each game as one. Of two with one revision, the later in the list stands. */
function latestCopies(copies: readonly GameRecord[]): GameRecord[] {
  const games = new Map<string, GameRecord>();
  for (const copy of copies) games.set(copy.id, laterCopy(games.get(copy.id), copy));
  return [...games.values()];
}

const matches = (game: GameRecord, { rules, deal, daily }: Query): boolean =>
  game.rules === rules &&
  (!deal || game.deal === deal) &&
  (!daily || (daily === true ? !!game.daily : game.daily === daily));

const newestFirst = (a: GameRecord, b: GameRecord): number =>
  b.result.at - a.result.at || b.revision - a.revision;

export class KeptGames {
  readonly store: Store;
  readonly #archive: Archive;
  readonly #unwritten: Map<string, GameRecord>;
  readonly #onShed: () => void;
  #filing: Promise<unknown> = Promise.resolve();

  /** `unwritten` holds the games that `localStorage` had no room for. `onShed` hears that old games lost their moves. */
  constructor(store: Store, unwritten = new Map<string, GameRecord>(), onShed = (): void => {}) {
    this.store = store;
    this.#archive = new Archive(store.prefix);
    this.#unwritten = unwritten;
    this.#onShed = onShed;
  }

  /** The games in which a move was made. If the archive cannot be read, there are only the others, and its `error`. */
  async find(query: Query): Promise<Found & { error?: StoreError }> {
    await this.file();
    // Read first, since another tab may be moving a game from here to the archive.
    const local = this.#local(`game:${query.rules}:`);
    const games = local.games.filter((game) => matches(game, query));
    const latest = query.latest && query.latest + games.length;
    const found = await this.#withArchive({ ...local, games }, this.#archive.find({ ...query, latest }));
    const begun = found.games.filter(isBegun).sort(newestFirst);
    return {
      ...found,
      games: query.latest ? begun.filter(({ deal }) => deal).slice(0, query.latest) : begun,
    };
  }

  /** The games of all rules, with any untouched deals. */
  async everything(what: 'results' | 'moves'): Promise<Found & { error?: StoreError }> {
    await this.file();
    return this.#withArchive(this.#local('game:'), this.#archive.everything(what));
  }

  /** Rejects with a `StoreError` if the game cannot be read. */
  async get(rules: string, id: string): Promise<GameRecord | undefined> {
    await this.file();
    const local = (): GameRecord[] =>
      this.#local(gameName({ rules, id })).games.filter((game) => game.id === id);
    const before = local();
    const archived = await this.#archive.get(id).catch((error: unknown) => {
      if (!before.length) throw error;
    });
    const [game] = latestCopies([...(archived?.rules === rules ? [archived] : []), ...before, ...local()]);
    return game ?? readGame(this.store, gameName({ rules, id }));
  }

  /** Moves old records, and games that are no longer recent, to the archive. Where it cannot, they stay. */
  file(): Promise<unknown> {
    const steps = [() => this.#fileOldRecords(), () => this.#fileGames()];
    for (const step of steps) this.#filing = this.#filing.then(step).catch(ignoreStoreError);
    return this.#filing;
  }

  /** Merges games from elsewhere with the player's own: all of them, or none. */
  async absorb(games: readonly GameRecord[]): Promise<void> {
    const ids = new Set(games.map(({ id }) => id));
    const own = (): GameRecord[] => this.#read(isGameName).games;
    const begun = games.filter(isBegun);
    // The archive's copy of a recent game may be out of date.
    const latest = latestCopies([...own(), ...this.#unwritten.values()]);
    await this.#archive.add(
      latest.filter((game) => ids.has(game.id) && isBegun(game)),
      keepLater,
    );
    await this.#archive.add(begun, mergeCopies);
    const recent = new Map(own().map((game) => [game.id, game]));
    for (const game of begun) if (recent.has(game.id)) this.#mergeIntoRecent(recent.get(game.id)!, game);
    this.#noteChange();
  }

  /** Makes the latest of these games the one last played, under any rules where the player has begun none. */
  async reopenLatest(games: readonly GameRecord[]): Promise<void> {
    const playable = games.filter(({ save, result }) => save && result.outcome !== 'lost');
    const latest = playable.sort((a, b) => a.revision - b.revision || Number(!a.daily) - Number(!b.daily));
    for (const [rules, game] of new Map(latest.map((game) => [game.rules, game]))) {
      const stored = isBegun(game) ? await this.#archive.get(game.id).catch(ignoreStoreError) : game;
      orElse(() => {
        const [last] = recentNames(this.store, rules).flatMap((name) => readGame(this.store, name) ?? []);
        const isFree = !last || (!isBegun(last) && isBegun(game));
        if (!isFree || !stored?.save || stored.result.outcome === 'lost') return;
        noteLastPlayed(this.store, stored);
        if (!this.store.text(gameName(stored))) this.store.write(gameName(stored), stored);
      }, undefined);
    }
  }

  /** Forgets a game's deal and moves. Its result stays, so that no figure or streak is changed but by giving it up. */
  async delete({ id, rules, daily, uncounted, result, ...game }: GameRecord): Promise<GameRecord> {
    const ended =
      result.outcome === 'playing' ? { ...result, outcome: 'lost' as const, at: Date.now() } : result;
    const left = { id, rules, daily, uncounted, revision: nextRevision(game), result: ended };
    const name = gameName(left);
    if (!this.store.text(name)) await this.#archive.add([left], keepLater);
    else {
      this.store.write(name, left);
      this.store.setText(
        `recent:${rules}`,
        recentNames(this.store, rules)
          .filter((other) => other !== name)
          .join('\n') || undefined,
      );
    }
    this.#unwritten.delete(id);
    this.#noteChange();
    return left;
  }

  /** Leaves every game of some rules out of the statistics. A record that served only them goes. */
  async resetStatistics(rules: string): Promise<void> {
    const uncount = (game: GameRecord): GameRecord => ({ ...game, uncounted: true });
    await this.file();
    await this.#archive.edit(rules, (game) => ((game.deal ?? game.daily) ? uncount(game) : undefined));
    for (const game of this.#read((name) => name.startsWith(`game:${rules}:`)).games)
      this.store.write(gameName(game), uncount(game));
    this.#noteChange();
  }

  async #withArchive(local: Found, reading: Promise<Found>): Promise<Found & { error?: StoreError }> {
    try {
      const { games, unreadable } = await reading;
      return {
        games: latestCopies([...games, ...local.games]),
        unreadable: [...unreadable, ...local.unreadable],
      };
    } catch (error) {
      ignoreStoreError(error);
      // A browser without IndexedDB has all its games in `localStorage`, and nothing is missing.
      const isMissing = orElse(() => !!this.store.text(ARCHIVE_NOTE), true);
      return { ...local, error: isMissing ? (error as StoreError) : undefined };
    }
  }

  /** The games outside the archive whose names begin so, with any that are unwritten or of an old version. */
  #local(prefix: string): Found {
    const old = this.#read(isOldName, readOldRecord);
    const own = this.#read((name) => name.startsWith(prefix));
    const games = new Map(
      latestCopies([...own.games, ...this.#unwritten.values()]).map((game) => [game.id, game]),
    );
    for (const game of joinOldRecords(old.games))
      games.set(game.id, mergeCopies(games.get(game.id), game)[0]!);
    return { games: [...games.values()], unreadable: [...own.unreadable, ...old.unreadable] };
  }

  #read(isWanted: (name: string) => boolean, read = readOwnRecord): Local {
    const found: Local = { games: [], unreadable: [], texts: new Map() };
    for (const name of orElse(() => this.store.names(), []).filter(isWanted)) {
      const text = this.store.text(name);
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

  async #fileOldRecords(): Promise<void> {
    const { games: parts, texts } = this.#read(isOldName, readOldRecord);
    if (!texts.size) return;
    const games = joinOldRecords(parts);
    await this.#makingRoom(() => this.absorb(games));
    await this.reopenLatest(games);
    // Saves go first, since one that is read again without its result would seem to be still in progress.
    const savesFirst = [...texts].sort(([a], [b]) => Number(isOldSaveName(b)) - Number(isOldSaveName(a)));
    for (const [name, text] of savesFirst) this.#removeIfStill(name, text);
    // There may be room only now.
    await this.reopenLatest(games);
  }

  async #fileGames(): Promise<void> {
    const unwritten = [...this.#unwritten.values()];
    const isDue = (name: string): boolean => isGameName(name) && isDueForFiling(this.store, name);
    const { games, texts } = this.#read(isDue);
    const remove = (game: GameRecord): void => {
      const name = gameName(game);
      if (isDue(name)) this.#removeIfStill(name, texts.get(name)!);
    };
    games.filter((game) => !isBegun(game)).forEach(remove);
    const due = latestCopies([...games.filter(isBegun), ...unwritten]);
    if (!due.length) return;
    await this.#makingRoom(() => this.#archive.add(due, keepLater));
    for (const game of unwritten) {
      if (this.#unwritten.get(game.id) === game) this.#unwritten.delete(game.id);
      this.#removeOlderCopy(game);
    }
    games.forEach(remove);
    this.#noteChange();
  }

  async #makingRoom(write: () => Promise<void>): Promise<void> {
    let hasShed = false;
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (!isOutOfRoom(error) || !(await this.#archive.shedMoves())) throw error;
        if (!hasShed) this.#onShed();
        hasShed = true;
      }
    }
  }

  #mergeIntoRecent(mine: GameRecord, theirs: GameRecord): void {
    for (const game of mergeCopies(mine, theirs).filter((game) => game !== mine)) {
      // The archive has it too, so where there is no room, only the older copy must not hide it.
      orElse(
        () => this.store.write(gameName(game), game),
        undefined,
        () => this.store.setText(gameName(game), undefined),
      );
    }
  }

  /** Where there was no room for a game's last moves, a reload must not go on from the position before them. */
  #removeOlderCopy(game: GameRecord): void {
    orElse(() => {
      const stored = readGame(this.store, gameName(game));
      // One whose moves cannot be played stays, like any that is damaged.
      if (stored?.save && replayed(stored).record.revision < game.revision)
        this.store.setText(gameName(game), undefined);
    }, undefined);
  }

  #removeIfStill(name: string, text: string): void {
    if (this.store.text(name) === text) this.store.setText(name, undefined);
  }

  /** The browser tells other tabs of a change in `localStorage`, but not of one in the archive. */
  #noteChange(): void {
    orElse(() => this.store.setText(ARCHIVE_NOTE, randomId()), undefined);
  }
}
