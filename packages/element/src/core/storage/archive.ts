import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Parts } from '../parts.ts';
import { causeInWords } from '../words/error-details.ts';
import {
  decodeFile,
  exportAll,
  importAll,
  ImportError,
  MAX_IMPORT_BYTES,
  readBackup,
  replacesGame,
} from './backup.ts';
import { saveName } from './saves.ts';
import { eraseResults, readStatistics, type Statistics } from './stored-statistics.ts';
import type { Store } from './store.ts';

/** A file that has been checked, and is ready to import. */
interface Backup {
  readonly texts: Map<string, string>;
  readonly replacesGame: boolean;
}

/** All that is stored under the table's key, taken as a whole: statistics, export and import. */
export class Archive {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get #store(): Store {
    return this.#parts.storage.store!;
  }

  /** Undefined if storage is blocked. */
  statistics(rules: Rules): Statistics | undefined {
    return this.#parts.storage.peek((store) => readStatistics(store, rulesKey(rules)));
  }

  resetStatistics(rules: Rules): void {
    this.#parts.storage.attempt('result', (store) => eraseResults(store, rulesKey(rules)));
  }

  exportText(): string {
    const { controller, keeper } = this.#parts;
    this.#parts.followSave();
    this.#parts.saveClock();
    const { session } = controller;
    // A game that is waiting on the player's choice must not stand in for the saved one.
    const cannotBeSaved = session?.inProgress && !keeper.isSaved && !keeper.conflict;
    return exportAll(this.#store, cannotBeSaved ? session : undefined);
  }

  /** Checks the whole file, and changes nothing. Give what it throws to `reportImportError`. */
  async readFile(file: Blob): Promise<Backup> {
    if (file.size > MAX_IMPORT_BYTES) throw new ImportError('import-too-large');
    const texts = readBackup(decodeFile(new Uint8Array(await file.arrayBuffer())));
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
