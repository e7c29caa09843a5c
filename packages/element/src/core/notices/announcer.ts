/** What a screen reader is to say next. */
export class Announcer {
  readonly #changed: () => void;
  #text = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get text(): string {
    return this.#text;
  }

  say(text: string): void {
    // A live region stays silent when its text is unchanged.
    this.#text = text === this.#text ? `${text}\u00a0` : text;
    this.#changed();
  }

  /** Says more, without cutting off what has just been said. */
  add(text: string): void {
    this.say(`${this.#text} ${text}`);
  }
}
