import type { GuardedStore } from './guarded-store.ts';
import {
  addResult,
  isCrowded,
  isFinished,
  isUnderWay,
  mergeResults,
  resultName,
  resultOf,
  type ResultRecord,
} from './results.ts';
import type { Save } from './saves.ts';
import type { Store } from './store.ts';

/** Changes whenever a save's result must be written again. Help that is used after a win does not change it. */
const resultKey = ({ id, stage, usedUndo, usedHint }: Save): string =>
  stage === 'playing' ? `${id} ${usedUndo} ${usedHint}` : `${id} ${stage}`;

/** Writes the results of a table's games, and holds on to any that storage has no room for yet. */
export class ResultRecorder {
  /** By record name. */
  readonly unwritten = new Map<string, ResultRecord>();
  readonly #storage: GuardedStore;
  #recorded?: string;

  constructor(storage: GuardedStore) {
    this.#storage = storage;
  }

  /** Call when the storage key changes. */
  reset(): void {
    this.#recorded = undefined;
    this.unwritten.clear();
    this.#packIfCrowded();
  }

  /** Brings the result of the game on the table up to date. */
  record(save: Save): void {
    if (save.stage === 'fresh' || this.#recorded === resultKey(save)) return;
    this.#recorded = resultKey(save);
    this.#add(save, 'playing');
  }

  /** A resumed win is recorded only if its result still says `playing`. Otherwise it was counted, or erased by a reset. */
  noteResumed(save: Save): void {
    this.#recorded = save.stage === 'playing' ? undefined : resultKey(save);
    if (isFinished(save)) this.close(save);
  }

  /** Ends a game that is under way: as lost, unless its save shows a win. */
  close(save: Save): void {
    const isCounted =
      this.unwritten.has(resultName(save.id)) || this.#storage.peek((store) => isUnderWay(store, save));
    if (isCounted) this.#add(save, 'lost');
  }

  /** Tries again to write what could not be written. */
  flush(): void {
    if (!this.unwritten.size) return;
    this.#storage.attempt('result', (store) => this.#writeEach(store));
    this.#packIfCrowded();
  }

  #add(save: Save, unfinished: 'playing' | 'lost'): void {
    if (!this.#storage.store) return;
    const name = resultName(save.id);
    this.unwritten.set(name, mergeResults(this.unwritten.get(name), resultOf(save, unfinished)));
    this.flush();
  }

  /** One damaged record must not hold up the others, so a failure is thrown last. */
  #writeEach(store: Store): void {
    const failures: unknown[] = [];
    for (const [name, result] of this.unwritten) {
      try {
        addResult(store, name, result);
        this.unwritten.delete(name);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length) throw failures[0];
  }

  #packIfCrowded(): void {
    if (!this.#storage.peek(isCrowded)) return;
    import('./stored-results.ts').then(
      ({ packIfCrowded }) => this.#storage.peek(packIfCrowded),
      () => {
        // With no network it can wait for the next game.
      },
    );
  }
}
