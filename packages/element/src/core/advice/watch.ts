import { isWon } from '@napoleon-solitaire/engine';
import { automaticStep, ownStep, type Step } from '../game/session.ts';
import type { Cause, Watching } from '../table/activity.ts';
import type { Notice, Remark } from '../table/notice.ts';
import { Playback } from '../table/playback.ts';
import type { Table } from '../table/table.ts';
import { type Failure, reasonInWords } from '../words/reasons.ts';
import type { Words } from '../words/words.ts';

/** Moves to watch: a whole win, the plan behind a hint, or the best that is left of a lost game. */
export interface Line {
  readonly kind: 'win' | 'plan' | 'failure';
  readonly moves: readonly string[];
  /** How a line that fails ends. */
  readonly end?: Failure['end'];
  /** How many of the player's turns led to it, and are taken back with it. */
  readonly turnsBefore?: number;
}

const WATCHING = { win: 'watching', plan: 'watching-plan', failure: 'watching-failure' } as const;

/** What is said of a line of which `count` moves are still to come. */
export function lineRemark(words: Words, { kind, end }: Line, count: number): Remark {
  if (count) return { text: words.say(WATCHING[kind], { count }) };
  if (end) return { text: reasonInWords(words, end), tone: 'bad' };
  return { text: words.say(kind === 'win' ? 'won-watched' : 'plan-shown') };
}

/** A plan is only a longer hint, so its moves count as the player's. A watched win is the solver's. */
export const stepOf = ({ kind }: Line, move: string): Step =>
  (kind === 'win' ? automaticStep : ownStep)(move);

/** Plays a line for the player to watch. */
export class Watch implements Watching {
  readonly name = 'watching';
  readonly playback: Playback;

  readonly #table: Table;
  readonly #line: Line;
  #played = 0;

  constructor(table: Table, line: Line) {
    this.#table = table;
    this.#line = line;
    this.playback = new Playback(table, { next: () => this.#playNext() });
  }

  get notice(): Notice {
    const count = this.#line.moves.length - this.#played;
    const remark = {
      ...lineRemark(this.#table.words, this.#line, count),
      close: () => this.#table.takeOver(),
    };
    if (count) return { ...remark, actions: [this.playback.playing ? 'pause' : 'play', 'step', 'take-over'] };
    return { ...remark, actions: this.#line.end ? ['undo-plan'] : ['play-on', 'undo-plan'] };
  }

  follow(cause: Cause): void {
    if (cause !== 'solver' || isWon(this.#table.session!.game.state)) this.#table.takeOver();
  }

  takeBack(): void {
    const turns = this.#played + (this.#line.turnsBefore ?? 0);
    this.#table.changeUnless(this.#table.signal, () => this.#table.undo('player', turns));
  }

  #playNext(): boolean {
    const table = this.#table;
    table.changeUnless(table.signal, () => {
      const move = this.#line.moves[this.#played];
      if (!move) return;
      this.#played++;
      if (this.#line.kind === 'win') table.session!.spectating = true;
      table.play('solver', [stepOf(this.#line, move)]);
    });
    return this.#played < this.#line.moves.length;
  }
}
