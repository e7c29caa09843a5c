import { type Display, GLIDE_TIMES } from '../config/attributes.ts';

const READING_MS_PER_LETTER = 50;

/** As much of a table as playback needs. */
interface Stage {
  readonly display: Display;
  change(apply: () => void): void;
}

interface Steps {
  /** Takes one step, and tells whether there are more to come. */
  next(): boolean;
  /** Words that the viewer needs time to read before the next step. */
  comment?(): string | undefined;
}

/** Takes one step after another at a steady pace, for a replay, a watched line or a puzzle's solution. */
export class Playback {
  readonly #table: Stage;
  readonly #steps: Steps;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(table: Stage, steps: Steps) {
    this.#table = table;
    this.#steps = steps;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  play(): void {
    this.playSoon();
    this.#table.change(() => this.#advance());
  }

  /** Plays, once a card has had time to land and be seen, and `extra` milliseconds more. */
  playSoon(extra = 0): void {
    const delay = 2 * GLIDE_TIMES[this.#table.display.speed] + 160 + extra;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.play(), delay);
  }

  pause(): void {
    if (!this.playing) return;
    this.#table.change(() => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    });
  }

  /** Takes one step, and stays paused. */
  step(): void {
    this.pause();
    this.#steps.next();
  }

  #advance(): void {
    // Another tab's game may just have taken the place of this one.
    if (!this.playing) return;
    if (!this.#steps.next()) return this.pause();
    const comment = this.#steps.comment?.();
    if (comment) this.playSoon(comment.length * READING_MS_PER_LETTER);
  }
}
