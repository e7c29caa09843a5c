import { vi } from 'vitest';

/** A stand-in for `localStorage` or `sessionStorage`. `room` says how many items it will hold. */
const fakeStorage = (items = new Map<string, string>(), room = () => Infinity) => {
  let keys;
  return {
    get length() {
      keys = [...items.keys()];
      return items.size;
    },
    key: (index) => keys[index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (!items.has(key) && items.size >= room()) throw new Error('full');
      items.set(key, text);
    },
  };
};

/** Node has no `FileReader`. This one knows only UTF-8: the browser tests cover the other encodings. */
class FakeFileReader {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
}

/** Gives the test empty storage, and returns the items of `localStorage`. */
export function useEmptyStorage(room = () => Infinity) {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', fakeStorage(items, room));
  vi.stubGlobal('sessionStorage', fakeStorage());
  vi.stubGlobal('FileReader', FakeFileReader);
  return items;
}
