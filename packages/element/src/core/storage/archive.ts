import { type Rules, SolitaireError } from '@napoleon-solitaire/engine';
import type { Parts } from '../parts.ts';
import {
  decodeFile,
  exportAll,
  importAll,
  ImportError,
  MAX_IMPORT_BYTES,
  orElse,
  readBackup,
  replacesGame,
} from './backup.ts';
import { isUnaidedWin, isWin, readResults, resetStatistics, type Tally, tally } from './statistics.ts';
import type { Store } from './store.ts';

interface Statistics {
  readonly all: Tally;
  readonly unaided: Tally;
  /** How many results could not be read. */
  readonly unreadable: number;
}

/** A file that has been checked, and is ready to import. */
interface Backup {
  readonly texts: Map<string, string>;
  readonly replacesGame: boolean;
}

/** The engine's own error, if that is what lies behind this one. */
function engineError(error: unknown): SolitaireError | undefined {
  if (error instanceof SolitaireError) return error;
  return error instanceof Error ? engineError(error.cause) : undefined;
}

/** All that is stored under the table's key, taken as a whole: statistics, export and import. */
export class Archive {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get #store(): Store {
    return this.#parts.keeper.store!;
  }

  /** Undefined if storage is blocked. */
  statistics(rules: Rules): Statistics | undefined {
    const stored = orElse(() => readResults(this.#store, rules), undefined);
    if (!stored) return undefined;
    const results = [...stored.results.values()];
    return {
      all: tally(results, isWin),
      unaided: tally(results, isUnaidedWin),
      unreadable: stored.unreadable,
    };
  }

  resetStatistics(rules: Rules): void {
    resetStatistics(this.#store, rules);
  }

  exportText(): string {
    const { controller, keeper } = this.#parts;
    this.#parts.saveClock();
    // A game that is waiting on the player's choice must not stand in for the saved one.
    return exportAll(this.#store, keeper.conflictingSave ? undefined : controller.session);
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
    keeper.loadPreferences();
    this.#parts.applyPreferences();
    const saved = controller.session && keeper.load(controller.session.game.rules);
    if (saved) dealer.resume(saved);
  }

  /** Tells the page why an import failed, and gives the same words for the player. */
  reportImportError(cause: unknown): string {
    const { words } = this.#parts.config;
    const { code, params } = cause instanceof ImportError ? cause : new ImportError('import-unreadable');
    const illegalPlay = engineError(cause);
    const message = words.say(code, illegalPlay ? { ...params, reason: words.error(illegalPlay) } : params);
    this.#parts.reportError(code, message);
    return message;
  }
}
