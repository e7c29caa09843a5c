/** Calls off one kind of work, again and again: after `cancel`, new work gets a new signal. */
export class Cancellation {
  #current?: AbortController;

  get signal(): AbortSignal {
    return (this.#current ??= new AbortController()).signal;
  }

  cancel(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.abort();
  }

  /** Cancels the work under way, and gives a signal for the work that replaces it. */
  restart(): AbortSignal {
    this.cancel();
    return this.signal;
  }
}
