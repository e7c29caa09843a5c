import type { Session } from '../game/session.ts';
import { dropOldDailySaves } from './daily-saves.ts';
import { type Decision, decideSave } from './decide-save.ts';
import type { GuardedStore } from './guarded-store.ts';
import { ResultRecorder } from './result-recorder.ts';
import { isFinished } from './results.ts';
import { hasHeadStart, type Save, saveName } from './saves.ts';
import type { Store } from './store.ts';
import { makeSave, StoredGame } from './stored-game.ts';

/** Keeps a table and its save in step, by doing what `decideSave` says. It never throws, and never wipes. */
export class Autosave {
  readonly results: ResultRecorder;
  readonly #storage: GuardedStore;
  /** The revisions that this table has written over, each with the time that its clock then showed. */
  readonly #overtaken = new Map<string, number>();
  /** The save as last read or written. */
  #stored?: StoredGame;
  /** The save that the game on the table came from, or may replace. */
  #base?: StoredGame;
  #changed = false;
  /** The id of the game that a link or an attribute put on the table. */
  #visitedId?: string;
  #conflict?: StoredGame;

  constructor(storage: GuardedStore) {
    this.#storage = storage;
    this.results = new ResultRecorder(storage);
  }

  /** Another game in progress that lies where this one would be saved. */
  get conflict(): StoredGame | undefined {
    return this.#conflict;
  }

  /** Whether the game on the table is in storage as it stands. */
  get isSaved(): boolean {
    return !!this.#base && !this.#changed;
  }

  /** Call when the storage key changes. */
  reset(): void {
    this.#stored = this.#base = this.#conflict = undefined;
    this.#overtaken.clear();
    this.results.reset();
  }

  /** The save of this name, unless it is damaged. Damage is reported later, when the table tries to write there. */
  find(name: string): StoredGame | undefined {
    return this.#storage.peek((store) => {
      const stored = StoredGame.read(store, name);
      return stored?.session && stored;
    });
  }

  /** The table is about to show this saved game. */
  adopt(stored: StoredGame): void {
    this.#base = stored;
    this.#changed = false;
    this.#overtaken.clear();
    // The session that was read now belongs to the table.
    this.#stored = this.#conflict = undefined;
    this.results.noteResumed(stored.save);
  }

  /** The table is about to show a game that was only named. It replaces nothing, and is not saved until it is touched. */
  visit(session: Session): void {
    this.#base = undefined;
    this.#visitedId = session.scorecard.id;
  }

  /** Lets the next save take the place of this one. */
  allowReplacing(stored: StoredGame): void {
    this.#base = stored;
    this.#visitedId = undefined;
  }

  isOnlyLookingAt({ scorecard, paused }: Session): boolean {
    return scorecard.id === this.#visitedId && scorecard.stage === 'fresh' && !scorecard.usedHint && !paused;
  }

  /** Call after every change to the game but its clock's. */
  save(session: Session): void {
    const save = makeSave(session);
    this.#changed = true;
    if (this.#base?.name !== saveName(session.start)) this.#base = undefined;
    this.#storage.attempt('game', (store) => {
      const decision = this.#decide(store, session);
      if (decision === 'write' && !this.isOnlyLookingAt(session)) this.#write(store, session, save);
    });
    // An unsaved game is never counted as lost. Its win counts, unless it began partway and another game has its save.
    if (save.stage === 'won' && !(this.#conflict && hasHeadStart(save))) this.#record(session, save);
    this.results.flush();
  }

  /** The game on the table, if storage lacks it and no game of the player's has a better claim to its place. */
  unsaved(session: Session): Save | undefined {
    const givesWay = this.#conflict || (this.#stored && this.isOnlyLookingAt(session));
    return this.isSaved || givesWay ? undefined : makeSave(session);
  }

  /** Saves the time under the same revision, so that no other tab takes it for play. */
  saveClock(session: Session): void {
    if (this.#changed) return this.save(session);
    this.results.flush();
    this.#storage.attempt('game', (store) => {
      const isCurrent = this.#decide(store, session) === 'write';
      const stored = this.#stored;
      if (!isCurrent || !stored || stored.save.time >= session.clock.elapsed) return;
      this.#stored = StoredGame.write(store, makeSave(session), stored.revision);
    });
  }

  /** The saved game that the table must show instead of this one, if there is one. */
  check(session: Session): StoredGame | undefined {
    return this.#storage.peek((store) => {
      const decision = this.#decide(store, session);
      const stored = this.#stored;
      if (decision === 'adopt') return stored!.session && stored;
      if (stored && this.#isLateClock(stored)) this.save(session);
      if (stored && this.isSaved) session.clock.catchUp(stored.save.time);
      return undefined;
    });
  }

  #decide(store: Store, session: Session): Decision {
    this.#conflict = undefined;
    this.#stored = StoredGame.read(store, saveName(session.start), this.#stored);
    if (this.#stored && this.#isLateClock(this.#stored)) return 'write';
    const onlyLooking = this.isOnlyLookingAt(session);
    const mine = { session, base: this.#base?.revision, changed: this.#changed, onlyLooking };
    const decision = decideSave(mine, this.#stored);
    if (decision === 'ask') this.#conflict = this.#stored;
    return decision;
  }

  /**
   * Each window has its own copy of storage, a moment out of date. So one that only saves its clock can put an
   * older position back. Such a save holds no new move, so it may be overwritten.
   */
  #isLateClock({ save }: StoredGame): boolean {
    return save.time > (this.#overtaken.get(save.revision) ?? Infinity);
  }

  /** Endings are written before the save, so that a page may be killed between any two writes. */
  #write(store: Store, session: Session, save: Save): void {
    const replaced = this.#stored?.save;
    if (replaced && replaced.id !== save.id) this.results.close(replaced);
    if (isFinished(save)) this.#record(session, save);
    this.#base = this.#stored = StoredGame.write(store, save);
    this.#changed = false;
    if (replaced) this.#overtaken.set(replaced.revision, replaced.time);
    this.#record(session, save);
    if (!replaced && save.start.daily) dropOldDailySaves(store, save.start);
  }

  #record(session: Session, save: Save): void {
    if (!session.startsWon) this.results.record(save);
  }
}
