import type { Params } from '@napoleon-solitaire/engine';
import type { Session } from '../play/session.ts';
import {
  FORMAT_VERSION,
  isObject,
  makeSave,
  readPreferences,
  readResult,
  restoreSave,
  resultName,
  type ResultRecord,
  saveName,
  SETTINGS_NAME,
} from './records.ts';
import { decodeRecord, encodeRecord, keptName, type RecordReader, type Store, StoreError } from './store.ts';

const FORMAT = 'napoleon-solitaire';
export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;

export class ImportError extends Error {
  readonly code: `import-${'too-large' | 'unreadable' | 'newer' | 'damaged' | 'no-room'}`;
  readonly params: Params;

  constructor(code: ImportError['code'], params: Params = {}, cause?: unknown) {
    super(code, { cause });
    this.code = code;
    this.params = params;
  }
}

function readerFor(name: string): RecordReader<unknown> {
  if (name === SETTINGS_NAME) return readPreferences;
  if (name.startsWith(resultName(''))) return readResult;
  return restoreSave;
}

/** What `read` gives, or the fallback where storage is blocked or a record cannot be read. */
export function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof StoreError) return fallback;
    throw error;
  }
}

/** Everything under the storage key as one file. Unreadable records go along as they are. */
export function exportAll(store: Store, session: Session | undefined): string {
  const records = new Map<string, unknown>();
  const kept = new Map<string, string>();
  for (const name of orElse(() => store.names().sort(), [])) {
    const text = store.text(name) ?? '';
    if (orElse(() => decodeRecord(name, text, readerFor(name)), undefined))
      records.set(name, JSON.parse(text));
    else kept.set(name, text);
  }
  // Where storage is blocked or full, this is the one way to keep the game.
  if (session) records.set(saveName(session.start), JSON.parse(encodeRecord(makeSave(session))));
  const file = { records: Object.fromEntries(records), kept: Object.fromEntries(kept) };
  return `${encodeRecord({ format: FORMAT, ...file })}\n`;
}

/** The text of a file, also when an editor has saved it again as UTF-16 or with a byte-order mark. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function parseFile(text: string): Record<string, unknown> {
  if (text.length > MAX_IMPORT_BYTES) throw new ImportError('import-too-large');
  try {
    const file: unknown = JSON.parse(text.trim());
    return isObject(file) ? file : {};
  } catch {
    return {};
  }
}

/** The texts to store, by record name. Throws an `ImportError` unless the whole file is sound. */
export function readBackup(text: string): Map<string, string> {
  const { format, version, records, kept } = parseFile(text);
  if (format === FORMAT && typeof version === 'number' && version > FORMAT_VERSION) {
    throw new ImportError('import-newer');
  }
  if (format !== FORMAT || version !== FORMAT_VERSION || !isObject(records) || !isObject(kept)) {
    throw new ImportError('import-unreadable');
  }
  const texts = new Map<string, string>();
  const add = (name: string, read: () => [string, string]): void => {
    try {
      texts.set(...read());
    } catch (error) {
      throw new ImportError(
        'import-damaged',
        { name: name.slice(0, 60), reason: (error as Error).message },
        error,
      );
    }
  };
  for (const [name, record] of Object.entries(records)) {
    add(name, () => {
      const stored = JSON.stringify(record);
      decodeRecord(name, stored, readerFor(name));
      return [name, stored];
    });
  }
  for (const [name, raw] of Object.entries(kept)) {
    add(name, () => {
      if (typeof raw !== 'string') throw new TypeError('It is not text.');
      return [name.startsWith('kept:') ? name : keptName(name), raw];
    });
  }
  return texts;
}

/** Whether importing would put something else in the place of a game in progress. */
export const replacesGame = (store: Store, texts: Map<string, string>): boolean =>
  [...texts].some(([name, text]) => {
    const own = name.startsWith('save:') && orElse(() => store.read(name, restoreSave), undefined);
    if (!own || !own.inProgress) return false;
    const theirs = decodeRecord(name, text, restoreSave);
    const sameGame = theirs.scorecard.id === own.scorecard.id;
    return !sameGame || !`${theirs.game.moves.join()},`.startsWith(`${own.game.moves.join()},`);
  });

/** Of two results of one game, the one that ranks higher here is kept. */
const FINALITY: Record<ResultRecord['outcome'], number> = { playing: 0, lost: 1, watched: 2, won: 2 };

/** Adds the records to the store: all of them, or none. A result that is already there counts once. */
export function importAll(store: Store, texts: Map<string, string>): void {
  const previous = new Map<string, string | undefined>();
  const put = (name: string, text: string): void => {
    const old = store.text(name);
    store.setText(name, text);
    if (!previous.has(name)) previous.set(name, old);
  };
  try {
    for (const [name, text] of texts) {
      const old = store.text(name);
      if (old === text) continue;
      const own = old && orElse(() => decodeRecord(name, old, readerFor(name)), undefined);
      if (old && !own) put(keptName(name), old);
      const outranked =
        own &&
        name.startsWith(resultName('')) &&
        FINALITY[(own as ResultRecord).outcome] >= FINALITY[decodeRecord(name, text, readResult).outcome];
      if (!outranked) put(name, text);
    }
  } catch {
    for (const [name, text] of [...previous].reverse()) store.setText(name, text);
    throw new ImportError('import-no-room');
  }
}
