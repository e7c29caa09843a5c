import type { Session } from '../game/session.ts';
import { beginsWith, sameLine } from '../game/start.ts';
import {
  branchOf,
  continued,
  type GameRecord,
  isBegun,
  isWin,
  laterCopy,
  nextRevision,
  recordOf,
} from './game-record.ts';
import type { GuardedStore } from './guarded-store.ts';
import {
  gameName,
  noteLastPlayed,
  readGame,
  recentNames,
  replayed,
  type StoredGame,
} from './recent-games.ts';
import { encodeRecord } from './records.ts';
import type { Save } from './saves.ts';
import type { Store } from './store.ts';

const samePlay = (a: Save, b: Save): boolean =>
  sameLine(a.turns, b.turns) &&
  (['undone', 'stage', 'usedUndo', 'usedHint', 'paused'] as const).every((field) => a[field] === b[field]);

/** Keeps the game on a table and its record in step. It never throws, and never writes over what it cannot read. */
export class Autosave {
  /** Games that `localStorage` had no room for, by id. They wait here for the archive. */
  readonly unwritten = new Map<string, GameRecord>();
  /** Set whenever there may be something to move to the archive. Whoever moves it clears this. */
  needsFiling = false;

  readonly #storage: GuardedStore;
  #record?: GameRecord;
  /** The record's text in storage, as this table last read or wrote it. */
  #text?: string;
  /** Whether the record has changed since. */
  #isAhead = false;
  #wasRecent = false;
  /** The id of the game that a tag or a link put on the table. */
  #visitedId?: string;

  constructor(storage: GuardedStore) {
    this.#storage = storage;
  }

  /** The record of the game on the table, whether or not it is stored. */
  get record(): GameRecord | undefined {
    return this.#record;
  }

  /** Call when the storage key changes. */
  reset(): void {
    this.#text = undefined;
    this.#isAhead = this.#wasRecent = false;
    this.unwritten.clear();
    this.needsFiling = true;
  }

  /** The table is about to show a game that was only named. It is not saved until it is touched. */
  visit(session: Session): void {
    this.#visitedId = session.scorecard.id;
  }

  /** The table is about to show this game, which comes from `record` if it has one. */
  take(session: Session, record?: GameRecord): void {
    if (!record && session.scorecard.id === this.#record?.id) return;
    const fresh = record ?? recordOf(session);
    const name = gameName(fresh);
    // A page may restore a game that is stored too.
    const stored = this.#storage.peek((store) => readGame(store, name));
    this.#record = record ?? continued(stored, fresh);
    this.#text = stored && this.#storage.peek((store) => store.text(name));
    this.#isAhead = false;
    this.#wasRecent = !!this.#isRecent();
  }

  /** The game on the table begins just where the page's attributes do, so they are to lead back to it. */
  link(): void {
    this.#record = { ...this.#record!, linked: true };
  }

  isOnlyLookingAt({ scorecard: { id, stage, usedHint, practice }, paused }: Session): boolean {
    return stage === 'fresh' && (!!practice || (id === this.#visitedId && !usedHint && !paused));
  }

  /** Call after every change to the game but its clock's. */
  save(session: Session): void {
    this.#record = recordOf(session, this.#record);
    if (!this.isOnlyLookingAt(session)) this.#write();
  }

  /** Ends the game as lost, unless it has ended already. */
  giveUp(session: Session): void {
    const record = recordOf(session, this.#record);
    if (record.result.outcome !== 'playing' || !isBegun(record)) return;
    this.#record = { ...record, result: { ...record.result, outcome: 'lost' } };
    this.#write();
  }

  /** Saves the time under the same revision, so that no other tab takes it for play. */
  saveClock({ clock: { elapsed: time } }: Session): void {
    const { save, result } = this.#record!;
    const hasRun = time > save!.time;
    if (hasRun) {
      const timed = result.outcome === 'playing' ? { ...result, time } : result;
      this.#record = { ...this.#record!, save: { ...save!, time }, result: timed };
    }
    if (this.#isAhead) this.#write();
    else if (hasRun) this.#storage.attempt('game', (store) => this.#put(store));
    this.#retryUnwritten();
  }

  /** The game as another tab has played on in it, if one has. */
  check(session: Session): StoredGame | undefined {
    return this.#storage.peek((store) => {
      const mine = this.#record!;
      const text = store.text(gameName(mine));
      if (text === this.#text) return undefined;
      const theirs = readGame(store, gameName(mine));
      const changed = theirs?.save && !samePlay(theirs.save, mine.save!) ? replayed(theirs) : undefined;
      this.#text = text;
      if (!theirs?.save) return undefined;
      if (this.#overrules(theirs)) {
        this.#record = { ...continued(theirs, mine), revision: nextRevision(theirs, mine) };
        this.#write();
        return undefined;
      }
      if (this.#isAhead && !beginsWith(theirs.save.turns, mine.save!.turns)) this.#hold(branchOf(mine));
      this.unwritten.delete(mine.id);
      this.#record = theirs;
      session.clock.catchUp(theirs.save.time);
      return changed;
    });
  }

  /** Whether another tab has given the game up or dealt another in its place. A win stays on show. */
  get hasBeenLeft(): boolean {
    return this.#wasRecent && !this.#isAhead && !isWin(this.#record!.result) && this.#isRecent() === false;
  }

  #isRecent(): boolean | undefined {
    const record = this.#record!;
    return this.#storage.peek((store) => recentNames(store, record.rules).includes(gameName(record)));
  }

  /**
   * Each window has its own copy of storage, a moment out of date, so one that saves its clock can put an older
   * position back. Such a record holds no new move, and nor does one that this table's unsaved play goes on from.
   */
  #overrules(theirs: GameRecord): boolean {
    const mine = this.#record!;
    return this.#isAhead ? beginsWith(mine.save!.turns, theirs.save!.turns) : theirs.revision < mine.revision;
  }

  #write(): void {
    const record = this.#record!;
    if (!this.#storage.store) return;
    this.#isAhead = true;
    this.#storage.attempt('game', (store) => {
      if (noteLastPlayed(store, record)) this.needsFiling = true;
      this.#put(store);
      this.#wasRecent = true;
    });
    if (!this.#isAhead) this.unwritten.delete(record.id);
    else if (isBegun(record)) this.#hold(record);
  }

  #put(store: Store): void {
    const [name, text] = [gameName(this.#record!), encodeRecord(this.#record!)];
    // This throws if what lies there cannot be read.
    const theirs = store.text(name) === this.#text ? undefined : readGame(store, name);
    if (theirs?.save) replayed(theirs);
    store.setText(name, text);
    this.#text = text;
    this.#isAhead = false;
  }

  /** There may be room by now, and there may be no archive to take them. */
  #retryUnwritten(): void {
    for (const game of this.unwritten.values()) {
      this.needsFiling = true;
      if (game.id === this.#record!.id) continue;
      this.#storage.peek((store) => {
        store.write(gameName(game), laterCopy(readGame(store, gameName(game)), game));
        this.unwritten.delete(game.id);
      });
    }
  }

  #hold(record: GameRecord): void {
    this.unwritten.set(record.id, record);
    this.needsFiling = true;
  }
}
