import type { Preferences } from '../config/attributes.ts';
import type { Parts } from '../parts.ts';
import { readSnapshot, type Snapshot, takeSnapshot } from './stored-game.ts';

/** The commands that concern what is stored: settings, the clock, snapshots, and the ways out of trouble with saving. */
export class SavingCommands {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes up whatever another tab or table has saved. */
  follow(): void {
    this.#parts.followSave();
  }

  saveClock(): void {
    this.#parts.saveClock();
  }

  choosePreferences(change: Partial<Preferences>): void {
    this.#parts.settings.choose(change);
    this.#parts.applyPreferences();
    if (change.winnableOnly) this.#parts.dealer.ensureWinnable();
  }

  snapshot(): Snapshot | undefined {
    const { config, controller } = this.#parts;
    this.follow();
    return config.error || !controller.session ? undefined : takeSnapshot(controller.session);
  }

  /** Throws, and changes nothing, if the snapshot or an attribute is wrong. */
  restore(snapshot: unknown): void {
    const { config, dealer } = this.#parts;
    if (config.error) throw config.error;
    const session = readSnapshot(snapshot);
    this.follow();
    dealer.restore(session);
  }

  setAsideUnreadable(): void {
    this.#parts.storage.setAsideUnreadable();
    this.#saveAgain();
  }

  /** Leaves the game on the table for the saved one that is in its way. */
  resumeSaved(): void {
    const { dealer, keeper } = this.#parts;
    this.follow();
    if (keeper.conflict) dealer.resume(keeper.conflict);
  }

  /** Gives up the saved game for the one on the table, unless it has changed since the player was asked. */
  replaceSaved(): void {
    const { keeper } = this.#parts;
    if (keeper.conflict) keeper.allowReplacing(keeper.conflict);
    this.#saveAgain();
  }

  #saveAgain(): void {
    const { controller, keeper, changed } = this.#parts;
    if (controller.session) keeper.save(controller.session);
    changed();
  }
}
