import { type Store, useStorage } from './store.ts';

// Apart from the store, since a table that is only being played needs none of this.

export function namesIn({ keyPrefix }: Store): string[] {
  const keys = useStorage((storage) =>
    Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
  );
  return keys.filter((key) => key.startsWith(keyPrefix)).map((key) => key.slice(keyPrefix.length));
}

/** A name for a record that cannot be read, under which it is out of the way. */
export const keptName = (name: string): string => `kept:${Date.now()}:${name}`;
