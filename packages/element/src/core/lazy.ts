/** Something that is fetched at first use. */
export class Lazy<Value> {
  readonly #fetch: () => Promise<Value>;
  #fetching?: Promise<Value>;
  #value?: Value;

  constructor(fetch: () => Promise<Value>) {
    this.#fetch = fetch;
  }

  /** Absent until it has arrived. */
  get value(): Value | undefined {
    return this.#value;
  }

  /** All who wait share one fetch, so they go on together and in the order that they asked. */
  load(): Promise<Value> {
    return (this.#fetching ??= this.#fetch().then(
      (value) => (this.#value = value),
      (error: unknown) => {
        // The next call tries again.
        this.#fetching = undefined;
        throw error;
      },
    ));
  }
}
