import { Store, StoreError } from './store.ts';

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
