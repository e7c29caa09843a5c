// Everything under a storage key as one file, and back.
import type { Params } from '@napoleon-solitaire/engine';
import { beginsWith } from '../game/start.ts';
import { HISTORY_NAME, readHistory } from './history.ts';
import {
  decodeRecord,
  encodeRecord,
  FORMAT_VERSION,
  isObject,
  isReadableVersion,
  orElse,
  type RecordReader,
  StoreError,
} from './records.ts';
import { addResult, closeResult, isCrowded, isResultName, readResult } from './results.ts';
import { readPreferences, SETTINGS_NAME } from './saved-settings.ts';
import { isSaveName, movesDone, readSave, readSaveRecord, type Save } from './saves.ts';
import { keptName, MemoryStore, type Store } from './store.ts';
import { replayRecord } from './stored-game.ts';
import { pack } from './stored-results.ts';

const FORMAT = 'napoleon-solitaire';
export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;
/** What browsers let a site keep in `localStorage`, in characters. */
const MAX_STORED_LENGTH = 5 * 1024 * 1024;
/** How long an import may check moves before it lets the page draw. */
const SLICE_MS = 30;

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
  if (name === HISTORY_NAME) return readHistory;
  return isResultName(name) ? readResult : replayRecord;
}

/** The store as one file, with any records that could not be written to it. Unreadable ones go along as they are. */
export function exportAll(store: Store, unwritten = new Map<string, object>()): string {
  const records = new Map<string, unknown>();
  const kept = new Map<string, string>();
  for (const name of store.names().sort()) {
    const text = store.text(name) ?? '';
    if (orElse(() => decodeRecord(name, text, readerFor(name)), undefined))
      records.set(name, JSON.parse(text));
    else kept.set(name, text);
  }
  for (const [name, record] of unwritten) records.set(name, JSON.parse(encodeRecord(record)));
  const file = { records: Object.fromEntries(records), kept: Object.fromEntries(kept) };
  return `${encodeRecord({ format: FORMAT, ...file })}\n`;
}

/** Unlike `file.text()`, this reads UTF-16, as which an editor may have saved the file again. */
const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

function parseFile(text: string): Record<string, unknown> {
  try {
    const file: unknown = JSON.parse(text.trim());
    return isObject(file) ? file : {};
  } catch {
    return {};
  }
}

/** Runs a check on one record of a file, and names the record if it fails. */
function checkRecord(name: string, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw new ImportError(
      'import-damaged',
      { name: name.slice(0, 60), reason: (error as Error).message },
      error,
    );
  }
}

/** The texts to store, by record name, with all but the moves of their saves checked. */
function readRecords(text: string): Map<string, string> {
  const { format, version, records, kept } = parseFile(text);
  if (format === FORMAT && typeof version === 'number' && version > FORMAT_VERSION) {
    throw new ImportError('import-newer');
  }
  if (format !== FORMAT || !isReadableVersion(version) || !isObject(records) || !isObject(kept)) {
    throw new ImportError('import-unreadable');
  }
  const texts = new Map<string, string>();
  for (const [name, record] of Object.entries(records)) {
    const stored = JSON.stringify(record);
    checkRecord(name, () => decodeRecord(name, stored, isSaveName(name) ? readSaveRecord : readerFor(name)));
    texts.set(name, stored);
  }
  for (const [name, raw] of Object.entries(kept)) {
    checkRecord(name, () => {
      if (typeof raw !== 'string') throw new TypeError('It is not text.');
      texts.set(name.startsWith('kept:') ? name : keptName(name), raw);
    });
  }
  return texts;
}

/** The texts to store, by record name. Throws an `ImportError` unless the whole file is sound. */
export async function readBackup(file: Blob): Promise<Map<string, string>> {
  if (file.size > MAX_IMPORT_BYTES) throw new ImportError('import-too-large');
  const texts = readRecords(await readText(file));
  // Results are left out of the sum, since they will be packed.
  const length = [...texts].reduce((sum, [name, text]) => sum + (isResultName(name) ? 0 : text.length), 0);
  if (length > MAX_STORED_LENGTH) throw new ImportError('import-no-room');
  let sliceStart = performance.now();
  for (const [name, text] of texts) {
    if (isSaveName(name)) checkRecord(name, () => decodeRecord(name, text, replayRecord));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
  return texts;
}

/** Whether importing would put something else in the place of a game in progress. */
export const replacesGame = (store: Store, texts: Map<string, string>): boolean =>
  [...texts].some(([name, text]) => {
    const own = isSaveName(name) && orElse(() => store.read(name, readSave), undefined);
    if (!own) return false;
    const theirs = decodeRecord(name, text, readSave);
    if (theirs.id === own.id && beginsWith(movesDone(theirs), movesDone(own))) return false;
    return orElse(() => store.read(name, replayRecord)!.inProgress, false);
  });

function addRecords(store: Store, texts: Map<string, string>): void {
  const replaced: Save[] = [];
  for (const [name, text] of texts) {
    const old = store.text(name);
    if (old === text) continue;
    const isSound = old !== undefined && !!orElse(() => store.read(name, readerFor(name)), undefined);
    if (old !== undefined && !isSound) store.setAside(name);
    if (name === HISTORY_NAME) continue;
    const own = isSound && isSaveName(name) && store.read(name, readSave);
    if (own && own.id !== decodeRecord(name, text, readSave).id) replaced.push(own);
    if (isSound && isResultName(name)) addResult(store, name, decodeRecord(name, text, readResult));
    else store.setText(name, text);
  }
  // Last, since the file may know how those games ended.
  for (const save of replaced) closeResult(store, save);
}

/** Orders writes so that a page may be killed between any two: nothing goes until what stands for it is stored. */
function writeOrder(name: string, text: string | undefined): number {
  if (text === undefined) return 3;
  if (name.startsWith('kept:')) return 0;
  return isSaveName(name) ? 2 : 1;
}

/** Stores every difference between `before` and the draft, or throws and stores none. */
function commit(before: Store, draft: Store, store: Store): void {
  const changed = [...new Set([...before.names(), ...draft.names()])]
    .filter((name) => draft.text(name) !== before.text(name))
    .sort((a, b) => writeOrder(a, draft.text(a)) - writeOrder(b, draft.text(b)));
  const done: string[] = [];
  try {
    for (const name of changed) {
      store.setText(name, draft.text(name));
      done.push(name);
    }
  } catch (error) {
    for (const name of done.reverse()) store.setText(name, before.text(name));
    throw error;
  }
}

/** Adds the records to the store: all of them, or none. A result that is already there counts once. */
export function importAll(store: Store, texts: Map<string, string>): void {
  const packed = texts.get(HISTORY_NAME);
  try {
    const draft = new MemoryStore(store);
    const before = new MemoryStore(draft);
    addRecords(draft, texts);
    if (packed) pack(draft, decodeRecord(HISTORY_NAME, packed, readHistory));
    else if (isCrowded(draft) || draft.text(HISTORY_NAME)) pack(draft);
    commit(before, draft, store);
  } catch (error) {
    throw error instanceof StoreError ? new ImportError('import-no-room') : error;
  }
}
