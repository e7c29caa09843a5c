import { ownStep, Session, type SessionView, type Turn } from '../../game/session.ts';

/** A game to step through and to try other moves in. Each of its own moves is one turn. */
export class GameCopy {
  readonly session: Session;
  readonly moves: readonly string[];

  /** The turns of the game itself, as against those that are tried. */
  readonly #own: Turn[] = [];

  constructor({ start, scorecard, clock, game }: SessionView) {
    // A win here is nobody's.
    this.session = new Session(start, { ...scorecard, stage: 'watched' }, clock.elapsed);
    this.moves = [...game.moves];
    this.#playRest();
  }

  /** How many of the game's own moves are on the table. */
  get at(): number {
    return this.session.done.findLastIndex((turn, index) => turn === this.#own[index]) + 1;
  }

  /** The turns that have been played from there. */
  get tried(): readonly Turn[] {
    return this.session.done.slice(this.at);
  }

  /** Once all that was tried has been taken back, makes Redo lead on through the game again. */
  mend(): void {
    const { at, session } = this;
    if (this.tried.length || session.undone.at(-1) === this.#own[at]) return;
    this.#playRest();
    while (session.done.length > at) session.undo();
  }

  #playRest(): void {
    const { session } = this;
    for (let at = session.done.length; at < this.moves.length; at++)
      this.#own[at] = session.play([ownStep(this.moves[at]!)]);
  }
}
