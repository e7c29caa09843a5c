import { FORMAT_VERSION, isObject } from './records.ts';

/** What the keeper may be storing. Each can fail by itself. */
export type Job = 'game' | 'result' | 'settings';

export class StoreError extends Error {
  readonly code: 'storage-unavailable' | 'save-damaged' | 'save-newer';
  /** The name of the record at fault. */
  readonly record: string;
  /** What the keeper was doing. */
  job?: Job;

  constructor(code: StoreError['code'], record = '', cause?: unknown) {
    super(cause instanceof Error ? cause.message : '', { cause });
    this.code = code;
    this.record = record;
  }
}

export type RecordReader<T> = (record: Record<string, unknown>, name: string) => T;

export const encodeRecord = (record: object): string =>
  JSON.stringify({ version: FORMAT_VERSION, ...record });

export function decodeRecord<T>(name: string, text: string, read: RecordReader<T>): T {
  let newer = false;
  try {
    const record: unknown = JSON.parse(text);
    if (isObject(record) && record.version === FORMAT_VERSION) return read(record, name);
    newer = isObject(record) && Number(record.version) > FORMAT_VERSION;
    throw new TypeError('Bad or missing "version".');
  } catch (cause) {
    throw new StoreError(newer ? 'save-newer' : 'save-damaged', name, cause);
  }
}

/** A name for a record that cannot be read, under which it is out of the way. */
export const keptName = (name: string): string => `kept:${Date.now()}:${name}`;

function useStorage<T>(action: (storage: Storage) => T): T {
  try {
    return action(localStorage);
  } catch (cause) {
    throw new StoreError('storage-unavailable', '', cause);
  }
}

/** The records under one storage key. Every method may throw a `StoreError`. */
export class Store {
  readonly #keyPrefix: string;

  constructor(storageKey: string) {
    // With its colons escaped, no key's records can be mistaken for another's.
    this.#keyPrefix = `napoleon-solitaire:${storageKey.replaceAll('%', '%25').replaceAll(':', '%3A')}:`;
  }

  names(): string[] {
    const keys = useStorage((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    );
    return keys
      .filter((key) => key.startsWith(this.#keyPrefix))
      .map((key) => key.slice(this.#keyPrefix.length));
  }

  text(name: string): string | undefined {
    return useStorage((storage) => storage.getItem(this.#keyPrefix + name)) ?? undefined;
  }

  /** Removes the record when there is no text. */
  setText(name: string, text: string | undefined): void {
    const key = this.#keyPrefix + name;
    useStorage((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
  }

  read<T>(name: string, read: RecordReader<T>): T | undefined {
    const text = this.text(name);
    return text === undefined ? text : decodeRecord(name, text, read);
  }

  write(name: string, record: object): void {
    this.setText(name, encodeRecord(record));
  }
}
