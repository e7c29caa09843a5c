import { GLIDE_TIMES } from '../config/attributes.ts';
import type { Configuration } from '../config/configuration.ts';

/** Time for a card to land and be seen there, in milliseconds. */
const stepInterval = ({ display }: Configuration): number => 2 * GLIDE_TIMES[display.speed] + 160;

const READING_MS_PER_LETTER = 50;

/** Takes one step after another at a steady pace, for a replay or a watched win. */
export class Playback {
  readonly #config: Configuration;
  readonly #advance: () => boolean;
  readonly #changed: () => void;
  readonly #comment: () => string | undefined;
  #timer?: ReturnType<typeof setTimeout>;

  /** `advance` takes one step, and tells whether there are more to come. It waits while a `comment` is read. */
  constructor(
    config: Configuration,
    advance: () => boolean,
    changed: () => void,
    comment = (): string | undefined => undefined,
  ) {
    this.#comment = comment;
    this.#config = config;
    this.#advance = advance;
    this.#changed = changed;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    // The timer is set first, so that anything that the step sets off can stop it.
    this.playSoon();
    if (!this.#advance()) return this.pause();
    const comment = this.playing && this.#comment();
    if (comment) this.playSoon(comment.length * READING_MS_PER_LETTER);
  }

  /** Plays, after the time of one step and `extra` milliseconds. */
  playSoon(extra = 0): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.play(), stepInterval(this.#config) + extra);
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
