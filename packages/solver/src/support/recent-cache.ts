/** Keeps a few values by key, and forgets the one that has gone unused for longest. */
export class RecentCache<Value> {
  /** A map keeps its keys in the order in which they were added, so the first is the stalest. */
  readonly #values = new Map<string, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string): Value | undefined {
    const value = this.#values.get(key);
    return value === undefined ? undefined : this.keep(key, value);
  }

  /** Stores a value, and returns it. */
  keep(key: string, value: Value): Value {
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.#capacity) this.#values.delete(this.#values.keys().next().value!);
    return value;
  }
}
