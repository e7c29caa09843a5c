import { isWon } from '@napoleon-solitaire/engine';
import { Lazy } from '../lazy.ts';
import type { Dealer } from '../play/dealer.ts';
import { isDueForFiling } from '../storage/recent-games.ts';
import type { Table } from '../table/table.ts';
import type { History } from './history.ts';

/** Fetches the history when it is first needed, so that no drawing and no move waits for it. */
export class LazyHistory extends Lazy<History> {
  readonly #table: Table;
  readonly #dealer: Dealer;
  /** The signal of the position that has been looked up. */
  #attendedTo?: AbortSignal;

  constructor(table: Table, dealer: Dealer) {
    super(async () => new (await import('./history.ts')).History(table, dealer));
    this.#table = table;
    this.#dealer = dealer;
  }

  /** Call after each change. It files what is due, looks for the player's game of a link, and ranks a win. */
  follow(): void {
    const { autosave, awake, session, signal, storage } = this.#table;
    if (!awake || !storage.store) return;
    if (autosave.needsFiling) {
      autosave.needsFiling = false;
      const isDue = storage.peek((store) => store.names().some((name) => isDueForFiling(store, name)));
      if (isDue || autosave.unwritten.size) this.#inBackground((history) => history.file());
    }
    if (this.#attendedTo === signal) return;
    this.#attendedTo = signal;
    if (this.#dealer.wanted && storage.peek((store) => store.names().length))
      this.#inBackground((history) => history.findOwnGame(signal));
    else if (session && isWon(session.game.state)) this.#inBackground((history) => history.rankWin(signal));
  }

  /** Nothing is lost without a network: the games wait in `localStorage` for the next time. */
  #inBackground(work: (history: History) => Promise<void>): void {
    this.load().then(work, console.error);
  }
}
