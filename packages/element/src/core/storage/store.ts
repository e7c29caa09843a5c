import { decodeRecord, encodeRecord, type RecordReader, StoreError } from './records.ts';

/** Fires `storage` after each write. The browser's own event reaches every page but the one that wrote. */
export const writesInThisPage = new EventTarget();

function withStorage<T>(action: (storage: Storage) => T): T {
  try {
    return action(localStorage);
  } catch (cause) {
    throw new StoreError('storage-unavailable', '', cause);
  }
}

/** The records under one storage key in `localStorage`, by name. Every method may throw a `StoreError`. */
export class Store {
  /** What each record's key begins with. It is also the name of the archive's database. */
  readonly prefix: string;

  constructor(storageKey: string) {
    // With its colons escaped, no key's records can be mistaken for another's.
    this.prefix = `napoleon-solitaire:${storageKey.replaceAll('%', '%25').replaceAll(':', '%3A')}:`;
  }

  names(): string[] {
    const keys = withStorage((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    );
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  text(name: string): string | undefined {
    return withStorage((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  /** Removes the record when there is no text. */
  setText(name: string, text: string | undefined): void {
    const key = this.prefix + name;
    withStorage((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
    // Later, so that no table hears of it in the middle of a command.
    queueMicrotask(() => writesInThisPage.dispatchEvent(new Event('storage')));
  }

  read<T>(name: string, read: RecordReader<T>): T | undefined {
    const text = this.text(name);
    return text === undefined ? text : decodeRecord(name, text, read);
  }

  write(name: string, record: object): void {
    this.setText(name, encodeRecord(record));
  }

  /** Renames a record that cannot be read. It is then still kept and exported, but no longer in the way. */
  setAside(name: string): void {
    this.setText(`kept:${Date.now()}:${name}`, this.text(name));
    this.setText(name, undefined);
  }
}
