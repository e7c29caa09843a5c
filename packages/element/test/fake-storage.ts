import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/** Node has no `FileReader`. This one knows only UTF-8: the browser tests cover the other encodings. */
class FakeFileReader {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
}

const { put } = IDBObjectStore.prototype;

/** Gives the test empty storage, and the means to break it. */
export function useEmptyStorage() {
  const items = new Map<string, string>();
  const databases = new IDBFactory();
  const disk = {
    items,
    /** Whether `localStorage` refuses a write. */
    refuses: () => false,
    /** How many more games the archive refuses to take. */
    archiveRefusals: 0,
    hasArchive: true,
    /** How many more writes and transactions happen before the browser is killed, and no others do. */
    stepsLeft: Infinity,
  };
  const step = () => {
    if (--disk.stepsLeft < 0) throw new Error('killed');
  };
  let keys;
  vi.stubGlobal('localStorage', {
    get length() {
      keys = [...items.keys()];
      return items.size;
    },
    key: (index) => keys[index],
    getItem: (key) => items.get(key) ?? null,
    removeItem(key) {
      step();
      items.delete(key);
    },
    setItem(key, text) {
      step();
      if (disk.refuses()) throw new DOMException('full', 'QuotaExceededError');
      items.set(key, text);
    },
  });
  vi.stubGlobal('indexedDB', {
    open(...args) {
      step();
      if (!disk.hasArchive) throw new DOMException('blocked', 'SecurityError');
      return databases.open(...args);
    },
  });
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name !== 'moves' || disk.archiveRefusals <= 0) return put.apply(this, args);
    disk.archiveRefusals--;
    throw new DOMException('full', 'QuotaExceededError');
  };
  vi.stubGlobal('FileReader', FakeFileReader);
  return disk;
}
