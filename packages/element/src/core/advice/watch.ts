import { isWon } from '@napoleon-solitaire/engine';
import { automaticStep, ownStep } from '../game/session.ts';
import type { Cause, Watching } from '../table/activity.ts';
import type { Notice } from '../table/notice.ts';
import { Playback } from '../table/playback.ts';
import type { Table } from '../table/table.ts';

/** Plays a line for the player to watch: a whole win, or the plan behind a hint. */
export class Watch implements Watching {
  readonly name = 'watching';
  readonly playback: Playback;

  readonly #table: Table;
  readonly #what: 'win' | 'plan';
  readonly #line: readonly string[];
  #played = 0;

  constructor(table: Table, what: 'win' | 'plan', line: readonly string[]) {
    this.#table = table;
    this.#what = what;
    this.#line = line;
    this.playback = new Playback(table, { next: () => this.#playNext() });
  }

  get notice(): Notice {
    const { words } = this.#table;
    const count = this.#line.length - this.#played;
    const close = (): void => this.#table.takeOver();
    if (!count) return { text: words.say('plan-shown'), actions: ['play-on', 'undo-plan'], close };
    return {
      text: words.say(this.#what === 'win' ? 'watching' : 'watching-plan', { count }),
      actions: [this.playback.playing ? 'pause' : 'play', 'step', 'take-over'],
      close,
    };
  }

  follow(cause: Cause): void {
    if (cause !== 'solver' || isWon(this.#table.session!.game.state)) this.#table.takeOver();
  }

  takeBack(): void {
    this.#table.changeUnless(this.#table.signal, () => this.#table.undo('player', this.#played));
  }

  #playNext(): boolean {
    const table = this.#table;
    table.changeUnless(table.signal, () => {
      const move = this.#line[this.#played];
      if (!move) return;
      this.#played++;
      // A plan is only a longer hint, so its moves count as the player's. A watched win is the solver's.
      if (this.#what === 'win') table.session!.spectating = true;
      table.play('solver', [this.#what === 'win' ? automaticStep(move) : ownStep(move)]);
    });
    return this.#played < this.#line.length;
  }
}
