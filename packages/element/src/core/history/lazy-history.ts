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
  #timer?: ReturnType<typeof setTimeout>;

  constructor(table: Table, dealer: Dealer) {
    super(async () => new (await import('./history.ts')).History(table, dealer));
    this.#table = table;
    this.#dealer = dealer;
  }

  /** Call after each change. What it leads to waits until the change has been drawn, and is dropped if the table goes. */
  follow(): void {
    const { autosave, awake, signal, storage } = this.#table;
    const hasWork =
      autosave.needsFiling || (this.#attendedTo !== signal && (this.#dealer.wanted ?? this.#isWon));
    clearTimeout(this.#timer);
    if (awake && storage.store && hasWork) this.#timer = setTimeout(() => this.#attend());
  }

  get #isWon(): boolean {
    const { ownSession, session } = this.#table;
    return !!session && session === ownSession && isWon(session.game.state);
  }

  /** Files what is due, looks for the player's game of a link, and ranks a win. */
  #attend(): void {
    const { autosave, signal, storage } = this.#table;
    const names = storage.peek((store) => store.names()) ?? [];
    const isDue = storage.peek((store) => names.some((name) => isDueForFiling(store, name)));
    autosave.needsFiling = false;
    if (isDue || autosave.unwritten.size) this.#inBackground((history) => history.file());
    if (this.#attendedTo === signal) return;
    this.#attendedTo = signal;
    if (this.#dealer.wanted && names.length) this.#inBackground((history) => history.findOwnGame(signal));
    else if (this.#isWon) this.#inBackground((history) => history.rankWin(signal));
  }

  /** Nothing is lost without a network: the games wait in `localStorage` for the next time. */
  #inBackground(work: (history: History) => Promise<void>): void {
    this.load().then(work, console.error);
  }
}
