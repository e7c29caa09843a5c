import type { Session } from '../game/session.ts';
import { dropOldDailySaves } from './daily-saves.ts';
import { type Decision, decideSave } from './decide-save.ts';
import type { GuardedStore } from './guarded-store.ts';
import { Ledger } from './ledger.ts';
import { giveUp } from './results.ts';
import { makeSave, saveName } from './saves.ts';
import type { Store } from './store.ts';
import { StoredGame } from './stored-game.ts';

/** Keeps a table and its save in step, by doing what `decideSave` says. It never throws, and never wipes. */
export class Keeper {
  readonly #storage: GuardedStore;
  readonly #ledger: Ledger;
  readonly #outdated: () => void;
  /** The save as last read or written. */
  #stored?: StoredGame;
  /** The save that the game on the table came from, or may replace. */
  #base?: StoredGame;
  #changed = false;
  /** The id of the game that a link or an attribute put on the table. */
  #visitedId?: string;
  #conflict?: StoredGame;

  /** `outdated` hears when a save finds that the table must `check` for later play. */
  constructor(storage: GuardedStore, outdated: () => void) {
    this.#storage = storage;
    this.#ledger = new Ledger(storage);
    this.#outdated = outdated;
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
    this.#ledger.reset();
  }

  /** A save that is sound. One that is not is reported when the table comes to write there. */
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
    // The session that was read now belongs to the table.
    this.#stored = this.#conflict = undefined;
    this.#ledger.noteResumed(stored.session);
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
    this.#changed = true;
    if (this.#base?.name !== saveName(session.start)) this.#base = undefined;
    this.#storage.attempt('game', (store) => {
      const decision = this.#decide(store, session);
      if (decision === 'adopt') this.#outdated();
      if (decision === 'write' && !this.isOnlyLookingAt(session)) this.#write(store, session);
    });
    // A game that is not being saved costs the player nothing, but a win from the deal is still a win.
    if (this.isSaved || (session.scorecard.stage === 'won' && !session.hasHeadStart))
      this.#ledger.record(session);
  }

  /** Saves the time under the same revision, so that no other tab takes it for play. */
  saveClock(session: Session): void {
    if (this.#changed) return this.save(session);
    this.#storage.attempt('game', (store) => {
      const isCurrent = this.#decide(store, session) === 'write';
      const stored = this.#stored;
      if (!isCurrent || !stored || stored.save.time >= session.clock.elapsed) return;
      this.#stored = StoredGame.write(store, makeSave(session), stored.revision);
    });
  }

  /** The saved game that the table must show instead of this one, if there is one. Writes no save. */
  check(session: Session): StoredGame | undefined {
    return this.#storage.peek((store) => {
      const decision = this.#decide(store, session);
      const stored = this.#stored;
      if (decision === 'adopt') return stored!.session && stored;
      if (stored && this.isSaved) session.clock.catchUp(stored.save.time);
      return undefined;
    });
  }

  #decide(store: Store, session: Session): Decision {
    this.#conflict = undefined;
    this.#stored = StoredGame.read(store, saveName(session.start), this.#stored);
    const onlyLooking = this.isOnlyLookingAt(session);
    const mine = { session, base: this.#base?.revision, changed: this.#changed, onlyLooking };
    const decision = decideSave(mine, this.#stored);
    if (decision === 'ask') this.#conflict = this.#stored;
    return decision;
  }

  #write(store: Store, session: Session): void {
    const replaced = this.#stored?.save;
    this.#base = this.#stored = StoredGame.write(store, makeSave(session));
    this.#changed = false;
    if (replaced && replaced.id !== session.scorecard.id) giveUp(store, replaced);
    if (!replaced && session.start.daily) dropOldDailySaves(store, session.start);
  }
}
