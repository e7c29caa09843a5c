import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Preferences } from '../config/attributes.ts';
import type { Session } from '../play/session.ts';
import {
  makeSave,
  readPreferences,
  readResult,
  restoreSave,
  resultName,
  type ResultRecord,
  saveName,
  SETTINGS_NAME,
} from './records.ts';
import { encodeRecord, type Job, Store, StoreError } from './store.ts';

/** The part of a save's text that holds its turns. It relies on the order of the fields in `makeSave`. */
const turnsOf = (save: string | undefined): string | undefined => save?.match(/"turns".*"time"/)?.[0];

/** Keeps the game, its result and the player's settings in the browser. It never throws, and never wipes. */
export class Keeper {
  /** Absent without a storage key. */
  store?: Store;
  /** The settings that the player has chosen. */
  chosen: Partial<Preferences> = {};
  /** Another game in progress that lies where this one would be saved. */
  conflictingSave?: Session;

  readonly #report: (error: StoreError) => void;
  readonly #errors = new Map<Job, StoreError>();
  #storageKey?: string;
  /** The save as this table last wrote it. While it is still there, nothing need be checked. */
  #written?: string;
  #writtenId?: string;
  #conflictingText?: string;
  /** The game that the player has left, whose save may be replaced. */
  #abandoned?: string;
  /** The game's id and the outcome of the last result written, so that it is not written again. */
  #recorded?: string;

  constructor(report: (error: StoreError) => void) {
    this.#report = report;
  }

  get error(): StoreError | undefined {
    return [...this.#errors.values()][0];
  }

  open(storageKey: string | undefined): void {
    if (storageKey === this.#storageKey) return;
    this.#storageKey = storageKey;
    this.store = storageKey === undefined ? undefined : new Store(storageKey);
    this.#recorded = undefined;
    this.#errors.clear();
    this.loadPreferences();
  }

  loadPreferences(): void {
    this.chosen = this.attempt('settings', (store) => store.read(SETTINGS_NAME, readPreferences)) ?? {};
  }

  load(rules: Rules): Session | undefined {
    const saved = this.attempt('game', (store) => store.read(saveName({ rules }), restoreSave));
    this.#written = this.conflictingSave = undefined;
    // Its result is in already, or has been reset since: either way it must not be counted again.
    if (saved) this.#recorded = saved.scorecard.id + saved.scorecard.stage;
    return saved;
  }

  save(session: Session): void {
    const { id, stage } = session.scorecard;
    if (stage !== 'fresh') this.#record(session, stage);
    this.attempt('game', (store) => {
      const name = saveName(session.start);
      const text = store.text(name);
      const written = this.#writtenId === id ? this.#written : undefined;
      // Another tab on the same game may have saved its clock without playing on.
      const ours =
        written && (text === written || (text?.includes(id) && turnsOf(text) === turnsOf(written)));
      // Reading a save replays it, so a conflicting one is read again only when it has changed.
      const known = text === this.#conflictingText ? this.conflictingSave : undefined;
      const stored = ours ? undefined : (known ?? store.read(name, restoreSave));
      // This same game is in the way too, if another tab has played on since this one last saved it.
      const inTheWay =
        stored?.inProgress &&
        stored.scorecard.id !== this.#abandoned &&
        (written ?? stored.scorecard.id !== id);
      this.conflictingSave = inTheWay ? stored : undefined;
      this.#conflictingText = text;
      if (inTheWay) return;
      const next = encodeRecord(makeSave(session));
      store.setText(name, next);
      this.#written = next;
      this.#writtenId = id;
      this.#abandoned = undefined;
    });
  }

  /** Saves the time, unless another tab has played on since: an idle table must not undo that. */
  saveClock(session: Session): void {
    if (!this.#written || this.error) return;
    if (this.attempt('game', (store) => store.text(saveName(session.start))) === this.#written)
      this.save(session);
  }

  /** Lets a game's save be replaced, and counts it as lost if it was under way. */
  abandon(session: Session, lost = true): void {
    this.#abandoned = session.scorecard.id;
    if (lost && session.scorecard.stage === 'playing') this.#record(session, 'lost');
  }

  // One record for each game, so that two tabs never write over each other's results.
  #record({ scorecard, start, game, clock }: Session, outcome: ResultRecord['outcome']): void {
    const { id, usedUndo, usedHint } = scorecard;
    if (this.#recorded === id + outcome) return;
    this.attempt('result', (store) => {
      const known = store.read(resultName(id), readResult)?.outcome;
      const isNews = known !== outcome && known !== 'won' && known !== 'watched';
      const result = {
        outcome,
        at: Date.now(),
        moves: game.moveCount,
        time: clock.elapsed,
        usedUndo,
        usedHint,
        headStart: !!(start.position ?? start.moves.length),
      };
      if (isNews)
        store.write(resultName(id), { game: rulesKey(start.rules), ...result } satisfies ResultRecord);
      this.#recorded = id + outcome;
    });
  }

  /** Runs an action on the store, and keeps its failure, or clears the last one of that job. */
  attempt<T>(job: Job, action: (store: Store) => T): T | undefined {
    if (!this.store) return undefined;
    try {
      const result = action(this.store);
      this.#errors.delete(job);
      return result;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const isNew = ![...this.#errors.values()].some(({ code }) => code === error.code);
      error.job = job;
      this.#errors.set(job, error);
      if (isNew) this.#report(error);
      return undefined;
    }
  }
}
