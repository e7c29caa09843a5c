import type { Preferences } from '../config/attributes.ts';
import type { Parts } from '../parts.ts';
import type { Session } from '../play/session.ts';
import { readPreferences, SETTINGS_NAME } from './records.ts';
import { keptName } from './store.ts';

/** Two tabs may have played one game in two ways. Then giving up either is no loss. */
const areDifferentGames = (a: Session, b: Session): boolean => a.scorecard.id !== b.scorecard.id;

/** The commands that concern what is stored: settings, the clock, and the ways out of trouble with saving. */
export class SavingCommands {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  saveClock(): void {
    this.#parts.saveClock();
  }

  choosePreferences(change: Partial<Preferences>): void {
    const { keeper } = this.#parts;
    keeper.chosen = { ...keeper.chosen, ...change };
    keeper.attempt('settings', (store) => {
      store.write(SETTINGS_NAME, { ...store.read(SETTINGS_NAME, readPreferences), ...change });
    });
    this.#parts.applyPreferences();
  }

  /** Renames the record that cannot be read. It is then still kept and exported, but no longer in the way. */
  setAsideUnreadable(): void {
    const { keeper } = this.#parts;
    const { error } = keeper;
    if (!error?.record) return;
    keeper.attempt(error.job!, (store) => {
      store.setText(keptName(error.record), store.text(error.record));
      store.setText(error.record, undefined);
    });
    this.#saveAgain();
  }

  /** Gives up the game on the table for the saved one that is in its way. */
  resumeSaved(): void {
    const { controller, dealer, keeper } = this.#parts;
    const [session, saved] = [controller.session, keeper.conflictingSave];
    if (!session || !saved) return;
    keeper.abandon(session, areDifferentGames(session, saved));
    dealer.resume(keeper.load(saved.game.rules) ?? saved);
    this.#saveAgain();
  }

  /** Gives up the saved game for the one on the table. */
  replaceSaved(): void {
    const { controller, keeper } = this.#parts;
    const [session, saved] = [controller.session, keeper.conflictingSave];
    if (!session || !saved) return;
    keeper.abandon(saved, areDifferentGames(session, saved));
    this.#saveAgain();
  }

  #saveAgain(): void {
    const { controller, keeper, changed } = this.#parts;
    if (controller.session) keeper.save(controller.session);
    changed();
  }
}
