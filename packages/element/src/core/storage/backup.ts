import type { Params } from '@napoleon-solitaire/engine';
import type { Session } from '../game/session.ts';
import { beginsWith } from '../game/start.ts';
import { changeTogether } from './draft.ts';
import { isObject } from './fields.ts';
import { HISTORY_NAME, readHistory } from './history.ts';
import { pack } from './packing.ts';
import { addResult, giveUp, isCrowded, isResultName, readResult } from './results.ts';
import { readPreferences, SETTINGS_NAME } from './saved-settings.ts';
import { isSaveName, makeSave, readSave, type Save, saveName } from './saves.ts';
import {
  decodeRecord,
  encodeRecord,
  FORMAT_VERSION,
  isReadableVersion,
  keptName,
  orElse,
  type RecordReader,
  type Store,
  StoreError,
} from './store.ts';
import { replayRecord } from './stored-game.ts';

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
  if (name === HISTORY_NAME) return readHistory;
  return isResultName(name) ? readResult : replayRecord;
}

/** Everything under the storage key as one file. Unreadable records go along as they are. */
export function exportAll(store: Store, unsaved?: Session): string {
  const records = new Map<string, unknown>();
  const kept = new Map<string, string>();
  for (const name of orElse(() => store.names().sort(), [])) {
    const text = store.text(name) ?? '';
    if (orElse(() => decodeRecord(name, text, readerFor(name)), undefined))
      records.set(name, JSON.parse(text));
    else kept.set(name, text);
  }
  // Where storage is blocked or full, this is the one way to keep the game.
  if (unsaved) records.set(saveName(unsaved.start), JSON.parse(encodeRecord(makeSave(unsaved))));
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
  if (format !== FORMAT || !isReadableVersion(version) || !isObject(records) || !isObject(kept)) {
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
    const own = isSaveName(name) && orElse(() => store.read(name, replayRecord), undefined);
    if (!own || !own.inProgress) return false;
    const theirs = decodeRecord(name, text, replayRecord);
    return theirs.scorecard.id !== own.scorecard.id || !beginsWith(theirs.game.moves, own.game.moves);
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
  for (const save of replaced) giveUp(store, save);
}

/** Adds the records to the store: all of them, or none. A result that is already there counts once. */
export function importAll(store: Store, texts: Map<string, string>): void {
  const packed = texts.get(HISTORY_NAME);
  try {
    changeTogether(store, (draft) => {
      addRecords(draft, texts);
      if (packed) pack(draft, decodeRecord(HISTORY_NAME, packed, readHistory));
      else if (isCrowded(draft) || draft.text(HISTORY_NAME)) pack(draft);
    });
  } catch (error) {
    throw error instanceof StoreError ? new ImportError('import-no-room') : error;
  }
}
