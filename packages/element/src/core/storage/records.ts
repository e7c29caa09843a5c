// What every stored record has in common: a version, checked fields, and the ways in which reading it can fail.

/** The version of every record that is written, and of the export file. docs/saving.md describes the form. */
export const FORMAT_VERSION = 3;

/** Each version has added records and optional fields, so one reader takes a record of its name in any of them. */
export const isReadableVersion = (version: unknown): boolean =>
  [1, 2, FORMAT_VERSION].includes(version as number);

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
export function orElse<T>(read: () => T, fallback: T, report?: (error: StoreError) => void): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    report?.(error);
    return fallback;
  }
}

/** Rethrows all but a failure of storage. */
export function ignoreStoreError(error: unknown): undefined {
  if (!(error instanceof StoreError)) throw error;
}

export type RecordReader<T> = (record: Record<string, unknown>, name: string) => T;

export const encodeRecord = (record: object): string =>
  JSON.stringify({ ...record, version: FORMAT_VERSION });

/** What `read` gives. Whatever it throws is put down to damage in the named record. */
export function orDamaged<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof StoreError ? cause : new StoreError('save-damaged', name, cause);
  }
}

export const readRecord = <T>(name: string, record: unknown, read: RecordReader<T>): T =>
  orDamaged(name, () => {
    if (isObject(record) && isReadableVersion(record.version)) return read(record, name);
    if (isObject(record) && Number(record.version) > FORMAT_VERSION) throw new StoreError('save-newer', name);
    throw badField('version');
  });

export const decodeRecord = <T>(name: string, text: string, read: RecordReader<T>): T =>
  orDamaged(name, () => readRecord(name, JSON.parse(text), read));

type Check = (value: unknown) => unknown;

export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
/** In milliseconds since 1970, and no later than a `Date` can be. */
export const isTime: Check = (value) => isCount(value) && (value as number) < 8e15;
export const isDate: Check = (value) => isText(value) && /^\d{8}$/.test(value as string);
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
