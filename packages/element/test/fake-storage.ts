import { vi } from 'vitest';

/** Gives the test an empty `localStorage`, and returns its items. `room` says how many it will hold. */
export function useEmptyStorage(room = () => Infinity) {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (!items.has(key) && items.size >= room()) throw new Error('full');
      items.set(key, text);
    },
  });
  return items;
}
