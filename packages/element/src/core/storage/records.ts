// What every stored record has in common: a version, checked fields, and the ways in which reading it can fail.

/** The version of every record that is written, and of the export file. docs/saving.md describes the form. */
export const FORMAT_VERSION = 2;

/** Version 2 only adds records and optional fields, so the same readers take both. */
export const isReadableVersion = (version: unknown): boolean => version === 1 || version === FORMAT_VERSION;

export class StoreError extends Error {
  readonly code: 'storage-unavailable' | 'save-damaged' | 'save-newer';
  /** The name of the record at fault. */
  readonly record: string;

  constructor(code: StoreError['code'], record = '', cause?: unknown) {
    super(cause instanceof Error ? cause.message : '', { cause });
    this.code = code;
    this.record = record;
  }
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

export type RecordReader<T> = (record: Record<string, unknown>, name: string) => T;

export const encodeRecord = (record: object): string =>
  JSON.stringify({ version: FORMAT_VERSION, ...record });

export function decodeRecord<T>(name: string, text: string, read: RecordReader<T>): T {
  let newer = false;
  try {
    const record: unknown = JSON.parse(text);
    if (isObject(record) && isReadableVersion(record.version)) return read(record, name);
    newer = isObject(record) && Number(record.version) > FORMAT_VERSION;
    throw badField('version');
  } catch (cause) {
    throw new StoreError(newer ? 'save-newer' : 'save-damaged', name, cause);
  }
}

type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isTextList: Check = (value) => Array.isArray(value) && value.every(isText);

export const isOneOf =
  (...words: unknown[]): Check =>
  (value) =>
    words.includes(value);

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export const badField = (field: string): TypeError =>
  Object.assign(new TypeError(`Bad or missing "${field}".`), { field });

/** The record, if each of its fields passes its check. Throws `badField` for the first that does not. */
export function checked<T>(record: unknown, checks: Record<keyof T, Check>): T {
  for (const [field, check] of Object.entries<Check>(checks)) {
    if (!isObject(record) || !check(record[field])) throw badField(field);
  }
  return record as T;
}

export const FINGERPRINT_LENGTH = 8;

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** Eight letters and digits that stand for any text: its 64-bit FNV-1a hash, cut short. They are stored, so never change. */
export function fingerprint(text: string): string {
  let hash = FNV_OFFSET;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0)!)) * FNV_PRIME);
  return hash.toString(36).padStart(FINGERPRINT_LENGTH, '0').slice(-FINGERPRINT_LENGTH);
}
