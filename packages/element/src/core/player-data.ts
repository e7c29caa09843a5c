import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Parts } from './parts.ts';
import { exportAll, importAll, ImportError, readBackup, replacesGame } from './storage/backup.ts';
import { orElse } from './storage/records.ts';
import { addResult } from './storage/results.ts';
import { SETTINGS_NAME } from './storage/saved-settings.ts';
import { saveName } from './storage/saves.ts';
import { MemoryStore, type Store } from './storage/store.ts';
import { eraseResults, readStatistics, type Statistics } from './storage/stored-results.ts';
import { causeInWords } from './words/error-details.ts';

/** A file that has been checked, and is ready to import. */
interface Backup {
  readonly texts: Map<string, string>;
  readonly replacesGame: boolean;
}

/** All that is stored under the table's key, taken as a whole: statistics, export and import. */
export class PlayerData {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get #store(): Store {
    return this.#parts.storage.store!;
  }

  /** A copy of the store, with the results that it has had no room for. */
  #withUnwritten(store?: Store): Store {
    const copy = new MemoryStore(store);
    for (const [name, result] of this.#parts.keeper.results.unwritten) {
      orElse(() => addResult(copy, name, result), undefined);
    }
    return copy;
  }

  /** Undefined if storage is blocked. */
  statistics(rules: Rules): Statistics | undefined {
    return this.#parts.storage.peek((store) => readStatistics(this.#withUnwritten(store), rulesKey(rules)));
  }

  resetStatistics(rules: Rules): void {
    const { keeper, storage } = this.#parts;
    const game = rulesKey(rules);
    for (const [name, result] of keeper.results.unwritten) {
      if (result.game === game) keeper.results.unwritten.delete(name);
    }
    storage.attempt('result', (store) => eraseResults(store, game));
  }

  /** All that is stored, and all that would be if storage were not blocked or full. */
  exportText(): string {
    const { controller, keeper, settings, storage } = this.#parts;
    this.#parts.followSave();
    this.#parts.saveClock();
    const known = storage.peek((store) => this.#withUnwritten(store)) ?? this.#withUnwritten();
    const unwritten = new Map<string, object>();
    const unsaved = controller.session && keeper.unsaved(controller.session);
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
    const { controller, dealer, keeper } = this.#parts;
    importAll(this.#store, texts);
    const name = controller.session && saveName(controller.session.start);
    const imported = name && texts.has(name) && keeper.find(name);
    if (imported) dealer.resume(imported);
    this.#parts.followSave();
  }

  /** Tells the page why an import failed, and gives the same words for the player. */
  reportImportError(cause: unknown): string {
    const { words } = this.#parts.config;
    const { code, params } = cause instanceof ImportError ? cause : new ImportError('import-unreadable');
    const message = words.say(code, { ...params, reason: causeInWords(words, cause) ?? params.reason });
    this.#parts.reportError(code, () => message);
    return message;
  }
}
