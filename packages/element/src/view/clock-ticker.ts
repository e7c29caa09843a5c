/** Calls back when the game's clock reaches its next whole second. */
export class ClockTicker {
  readonly #tick: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(tick: () => void) {
    this.#tick = tick;
  }

  /** Asks for one tick, given the clock's reading in milliseconds. */
  schedule(elapsed: number): void {
    const fire = (): void => {
      this.#timer = undefined;
      this.#tick();
    };
    this.#timer ??= setTimeout(fire, 1000 - (elapsed % 1000));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
