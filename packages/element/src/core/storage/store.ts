import { decodeRecord, encodeRecord, type RecordReader, StoreError } from './records.ts';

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

type Area = 'localStorage' | 'sessionStorage';

/** Fires `storage` after each write. The browser's own event reaches every page but the one that wrote. */
export const writesInThisPage = new EventTarget();

/** The records under one storage key, in the browser. */
export class BrowserStore extends Store {
  readonly #keyPrefix: string;
  readonly #area: Area;

  constructor(storageKey: string, area: Area = 'localStorage') {
    super();
    // With its colons escaped, no key's records can be mistaken for another's.
    this.#keyPrefix = `napoleon-solitaire:${storageKey.replaceAll('%', '%25').replaceAll(':', '%3A')}:`;
    this.#area = area;
  }

  names(): string[] {
    const keys = this.#use((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    );
    return keys
      .filter((key) => key.startsWith(this.#keyPrefix))
      .map((key) => key.slice(this.#keyPrefix.length));
  }

  text(name: string): string | undefined {
    return this.#use((storage) => storage.getItem(this.#keyPrefix + name)) ?? undefined;
  }

  setText(name: string, text: string | undefined): void {
    const key = this.#keyPrefix + name;
    this.#use((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
    // Later, so that no table hears of it in the middle of a command.
    queueMicrotask(() => writesInThisPage.dispatchEvent(new Event('storage')));
  }

  #use<T>(action: (storage: Storage) => T): T {
    try {
      return action(globalThis[this.#area]);
    } catch (cause) {
      throw new StoreError('storage-unavailable', '', cause);
    }
  }
}

/** Records in memory, on which changes can be tried without storing them. */
export class MemoryStore extends Store {
  readonly #texts = new Map<string, string>();

  constructor(copied?: Store) {
    super();
    for (const name of copied?.names() ?? []) this.setText(name, copied!.text(name));
  }

  names(): string[] {
    return [...this.#texts.keys()];
  }

  text(name: string): string | undefined {
    return this.#texts.get(name);
  }

  setText(name: string, text: string | undefined): void {
    if (text === undefined) this.#texts.delete(name);
    else this.#texts.set(name, text);
  }
}
