import { badField, isObject } from './fields.ts';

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

/** A name for a record that cannot be read, under which it is out of the way. */
export const keptName = (name: string): string => `kept:${Date.now()}:${name}`;

/** Records by name. Every method may throw a `StoreError`. */
export abstract class Store {
  abstract names(): string[];
  abstract text(name: string): string | undefined;
  /** Removes the record when there is no text. */
  abstract setText(name: string, text: string | undefined): void;

  read<T>(name: string, read: RecordReader<T>): T | undefined {
    const text = this.text(name);
    return text === undefined ? text : decodeRecord(name, text, read);
  }

  write(name: string, record: object): void {
    this.setText(name, encodeRecord(record));
  }

  /** Renames a record that cannot be read. It is then still kept and exported, but no longer in the way. */
  setAside(name: string): void {
    this.setText(keptName(name), this.text(name));
    this.setText(name, undefined);
  }
}
