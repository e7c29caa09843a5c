/** A stopwatch. It sets no timer: it is read when someone wants to show it. */
export class Clock {
  #beforeThisRun: number;
  #runningSince?: number;

  constructor(elapsed = 0) {
    this.#beforeThisRun = elapsed;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#beforeThisRun = this.elapsed;
    this.#runningSince = running ? performance.now() : undefined;
  }

  /** Moves on to a later reading of the same clock, taken in another tab. */
  catchUp(elapsed: number): void {
    this.#beforeThisRun += Math.max(0, elapsed - this.elapsed);
  }

  /** In milliseconds. */
  get elapsed(): number {
    return Math.round(
      this.#beforeThisRun + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince),
    );
  }
}
