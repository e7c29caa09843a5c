// All of a player's games, wherever they lie: in `localStorage`, in the archive, or in memory for want of room.
import { type GameRecord, isBegun, nextRevision } from '../storage/game-record.ts';
import { forgetRecent, gameName, isOldName, readGame } from '../storage/recent-games.ts';
import { ignoreStoreError, type StoreError } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { Archive, type Found, type Query } from './archive.ts';
import { Filing } from './filing.ts';
import { latestCopies, readLocal } from './local-games.ts';
import { keepLater, mergeCopies } from './merge.ts';
import { joinOldRecords, readOldRecord } from './old-formats.ts';

/** Some of the player's games, and what kept others from being read. */
export interface Games extends Found {
  readonly error?: StoreError;
}

const matches = (game: GameRecord, { rules, deal, daily }: Query): boolean =>
  game.rules === rules &&
  (!deal || game.deal === deal) &&
  (!daily || (daily === true ? !!game.daily : game.daily === daily));

const prefixOf = (rules: string): string => gameName({ rules, id: '' });

const newestFirst = (a: GameRecord, b: GameRecord): number =>
  b.result.at - a.result.at || b.revision - a.revision;

export class KeptGames {
  readonly store: Store;
  readonly filing: Filing;
  readonly #archive: Archive;
  readonly #unwritten: Map<string, GameRecord>;

  /** `unwritten` holds the games that `localStorage` had no room for. `onShed` hears that old games lost their moves. */
  constructor(store: Store, unwritten = new Map<string, GameRecord>(), onShed = (): void => {}) {
    this.store = store;
    this.#archive = new Archive(store.prefix);
    this.#unwritten = unwritten;
    this.filing = new Filing(store, this.#archive, unwritten, onShed);
  }

  /** The games in which a move was made. If the archive cannot be read, there are only the others, and its `error`. */
  async find(query: Query): Promise<Games> {
    await this.filing.file();
    // Read first, since another tab may be moving a game from here to the archive.
    const local = this.#local(prefixOf(query.rules));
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
  async everything(what: 'results' | 'moves'): Promise<Games> {
    await this.filing.file();
    return this.#withArchive(this.#local('game:'), this.#archive.everything(what));
  }

  /** Rejects with a `StoreError` if the game cannot be read. */
  async get(rules: string, id: string): Promise<GameRecord | undefined> {
    await this.filing.file();
    const local = (): GameRecord[] =>
      this.#local(gameName({ rules, id })).games.filter((game) => game.id === id);
    const before = local();
    const archived = await this.#archive.get(id).catch((error: unknown) => {
      if (!before.length) throw error;
    });
    const [game] = latestCopies([...(archived?.rules === rules ? [archived] : []), ...before, ...local()]);
    return game ?? readGame(this.store, gameName({ rules, id }));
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
      forgetRecent(this.store, left);
    }
    this.#unwritten.delete(id);
    this.filing.noteChange();
    return left;
  }

  /** Leaves every game of some rules out of the statistics. A record that served only them goes. */
  async resetStatistics(rules: string): Promise<void> {
    const uncount = (game: GameRecord): GameRecord => ({ ...game, uncounted: true });
    await this.filing.file();
    await this.#archive.edit(rules, (game) => ((game.deal ?? game.daily) ? uncount(game) : undefined));
    for (const game of readLocal(this.store, (name) => name.startsWith(prefixOf(rules))).games)
      this.store.write(gameName(game), uncount(game));
    this.filing.noteChange();
  }

  async #withArchive(local: Found, reading: Promise<Found>): Promise<Games> {
    try {
      const { games, unreadable } = await reading;
      return {
        games: latestCopies([...games, ...local.games]),
        unreadable: [...unreadable, ...local.unreadable],
      };
    } catch (error) {
      ignoreStoreError(error);
      return { ...local, error: this.filing.hasFiled ? (error as StoreError) : undefined };
    }
  }

  /** The games outside the archive whose names begin so, with any that are unwritten or of an old version. */
  #local(prefix: string): Found {
    const old = readLocal(this.store, isOldName, readOldRecord);
    const own = readLocal(this.store, (name) => name.startsWith(prefix));
    const games = new Map(
      latestCopies([...own.games, ...this.#unwritten.values()]).map((game) => [game.id, game]),
    );
    for (const game of joinOldRecords(old.games))
      games.set(game.id, mergeCopies(games.get(game.id), game)[0]!);
    return { games: [...games.values()], unreadable: [...own.unreadable, ...old.unreadable] };
  }
}
