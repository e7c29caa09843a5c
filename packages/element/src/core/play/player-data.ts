import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import { exportAll, importAll, ImportError, readBackup, replacesGame } from '../storage/backup.ts';
import { orElse } from '../storage/records.ts';
import { addResult } from '../storage/results.ts';
import { SETTINGS_NAME } from '../storage/saved-settings.ts';
import { saveName } from '../storage/saves.ts';
import { MemoryStore, type Store } from '../storage/store.ts';
import { eraseResults, readStatistics, type Statistics } from '../storage/stored-results.ts';
import type { Table } from '../table/table.ts';
import { causeInWords } from '../words/error-details.ts';
import type { Dealer } from './dealer.ts';

/** A file that has been checked, and is ready to import. */
interface Backup {
  readonly texts: Map<string, string>;
  readonly replacesGame: boolean;
}

/** All that is stored under the table's key, taken as a whole: statistics, export and import. */
export class PlayerData {
  readonly #table: Table;
  readonly #dealer: Dealer;

  constructor(table: Table, dealer: Dealer) {
    this.#table = table;
    this.#dealer = dealer;
  }

  get #store(): Store {
    return this.#table.storage.store!;
  }

  /** A copy of the store, with the results that it has had no room for. */
  #withUnwritten(store?: Store): Store {
    const copy = new MemoryStore(store);
    for (const [name, result] of this.#table.autosave.results.unwritten) {
      orElse(() => addResult(copy, name, result), undefined);
    }
    return copy;
  }

  /** Undefined if storage is blocked. */
  statistics(rules: Rules): Statistics | undefined {
    return this.#table.storage.peek((store) => readStatistics(this.#withUnwritten(store), rulesKey(rules)));
  }

  resetStatistics(rules: Rules): void {
    const { autosave, storage } = this.#table;
    const game = rulesKey(rules);
    for (const [name, result] of autosave.results.unwritten) {
      if (result.game === game) autosave.results.unwritten.delete(name);
    }
    storage.attempt('result', (store) => eraseResults(store, game));
  }

  /** All that is stored, and all that would be if storage were not blocked or full. */
  exportText(): string {
    this.#table.saveClock();
    const { autosave, session, settings, storage } = this.#table;
    const known = storage.peek((store) => this.#withUnwritten(store)) ?? this.#withUnwritten();
    const unwritten = new Map<string, object>();
    const unsaved = session && autosave.unsaved(session);
    if (unsaved) unwritten.set(saveName(unsaved.start), unsaved);
    if (Object.keys(settings.chosen).length) unwritten.set(SETTINGS_NAME, settings.chosen);
    return exportAll(known, unwritten);
  }

  /** Checks the whole file, and changes nothing. Give what it throws to `reportImportError`. */
  async readFile(file: Blob): Promise<Backup> {
    const texts = await readBackup(file);
    return { texts, replacesGame: replacesGame(this.#store, texts) };
  }

  /** Stores all of the backup or none, and takes up its settings and its game. May throw as `readFile` does. */
  import({ texts }: Backup): void {
    const table = this.#table;
    table.change(() => {
      importAll(this.#store, texts);
      const name = table.session && saveName(table.session.start);
      const imported = name && texts.has(name) && table.autosave.find(name);
      if (imported) this.#dealer.resume(imported);
      table.config.setPreferences(table.settings.load());
    });
  }

  /** Tells the page why an import failed, and gives the same words for the player. */
  reportImportError(cause: unknown): string {
    const { words } = this.#table;
    const { code, params } = cause instanceof ImportError ? cause : new ImportError('import-unreadable');
    const message = words.say(code, { ...params, reason: causeInWords(words, cause) ?? params.reason });
    this.#table.reportError(code, () => message);
    return message;
  }
}
