/** An allowance of work, counted in positions tried. Time would give another answer on another run. */
export class Effort {
  spent = 0;
  readonly #limit: number;
  readonly #whole: Effort | undefined;

  constructor(limit: number, whole?: Effort) {
    this.#limit = limit;
    this.#whole = whole;
  }

  get left(): number {
    return Math.max(0, this.#limit - this.spent);
  }

  /** A part of what is left. Whatever is spent from the part is spent from this too. */
  part(most: number): Effort {
    return new Effort(Math.min(most, this.left), this);
  }

  spend(positions: number): void {
    this.spent += positions;
    this.#whole?.spend(positions);
  }
}
