import { GLIDE_TIMES } from '../config/attributes.ts';
import type { Configuration } from '../config/configuration.ts';

/** Time for a card to land and be seen there, in milliseconds. */
const stepInterval = ({ display }: Configuration): number => 2 * GLIDE_TIMES[display.speed] + 160;

/** Takes one step after another at a steady pace, for a replay or a watched win. */
export class Playback {
  readonly #config: Configuration;
  readonly #advance: () => boolean;
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** `advance` takes one step, and tells whether there are more to come. */
  constructor(config: Configuration, advance: () => boolean, changed: () => void) {
    this.#config = config;
    this.#advance = advance;
    this.#changed = changed;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    clearTimeout(this.#timer);
    // The timer is set first, so that anything that the step sets off can stop it.
    this.#timer = setTimeout(() => this.play(), stepInterval(this.#config));
    if (!this.#advance()) this.pause();
  }

  pause(): void {
    if (!this.playing) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#changed();
  }

  /** Takes one step, and stays paused. */
  step(): void {
    this.pause();
    this.#advance();
  }
}
