import {
  finishingMoves,
  formatMove,
  hasUsefulDraw,
  isWon,
  type Move,
  parseMove,
  SolitaireError,
  type State,
} from '@napoleon-solitaire/engine';
import { type Display, readDisplay } from '../config/attributes.ts';
import type { Emit, Happening } from '../events.ts';
import { Words } from '../words/words.ts';
import type { Notice } from './notice.ts';
import type { PileId, Spot } from './piles.ts';
import { automaticStep, ownStep, type Session, type Step, type Turn } from './session.ts';

export interface ControllerHost {
  readonly emit: Emit;
  /** Something that is shown has changed. */
  changed(): void;
  /** The game or its standing has changed, and is worth saving. */
  played(session: Session): void;
  /** A position is on the table, and may be analysed until `signal` ends. */
  settled(): void;
}

/** What the table has yet to show: the states to pass through, and how to open or close. */
export interface Trail {
  states: readonly State[];
  flourish?: 'deal' | 'cut' | 'win';
}

const MOST_STEPS_READ_OUT = 8;
const MOST_STEPS_SHOWN = 300;

/** Plays turns on the session, and keeps what follows from them: clock, notices, announcements and events. */
export class Controller {
  words = new Words();
  display: Display = readDisplay({});
  session?: Session;
  notice?: Notice;
  /** The piles and cards that a hint points to. */
  hint?: { readonly marks: readonly PileId[]; readonly lifted?: Spot };
  announcement = '';
  /** Set once the game is known to be lost for want of useful moves. */
  over?: 'no-moves' | 'dead-end';
  /** The moves that would finish the game from here, if banking and drawing are enough. */
  finishing?: readonly Move[];

  readonly #host: ControllerHost;
  #trail: Trail = { states: [] };
  #work?: AbortController;
  #connected = false;
  #hidden = false;
  #paused = false;

  constructor(host: ControllerHost) {
    this.#host = host;
  }

  /** Ends when the position changes or the table leaves the page: work on this position should stop. */
  get signal(): AbortSignal {
    return (this.#work ??= new AbortController()).signal;
  }

  get paused(): boolean {
    return this.#paused && this.display.mode === 'play';
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.runClock();
    this.announce(this.words.say(paused ? 'paused' : 'resume'));
  }

  set hidden(hidden: boolean) {
    this.#hidden = hidden;
    this.runClock();
  }

  set connected(connected: boolean) {
    this.#connected = connected;
    this.runClock();
    if (connected) this.#analyse();
    else this.#dropWork();
  }

  changed(): void {
    this.#host.changed();
  }

  takeTrail(): Trail {
    const trail = this.#trail;
    this.#trail = { states: [] };
    return trail;
  }

  announce(text: string): void {
    // A live region stays silent when its text is unchanged.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.changed();
  }

  show(notice: Notice | undefined): void {
    if (notice && notice.text !== this.notice?.text) this.announce(`${notice.text} ${notice.detail ?? ''}`);
    this.notice = notice;
    this.changed();
  }

  refuse(text: string): void {
    this.notice = undefined;
    this.show({ text, tone: 'refusal' });
  }

  /** Puts a session on the table, or clears it while the next is being found. */
  seat(session: Session | undefined, flourish: 'deal' | 'cut', resumed = false): void {
    if (this.session) this.session.clock.running = false;
    this.session = session;
    this.over = undefined;
    this.#trail = { states: [], flourish };
    this.#positionChanged();
    if (session) this.#host.emit(['start', { deal: session.game.deal, resumed }]);
    this.#analyse();
  }

  /** A move from script: nothing follows it, and an illegal one throws. */
  play(move: string): void {
    this.#advanced([this.session!.play([ownStep(move)])]);
  }

  /** The player's own moves. With `direct`, the cards glide straight to where the last one leaves them. */
  gesture(moves: readonly string[], direct = false): void {
    this.#attempt(moves.map(ownStep), this.display.autoBank === 'safe', direct ? moves.length - 1 : 0);
  }

  finish(): void {
    if (this.finishing) this.#attempt(this.finishing.map(formatMove).map(automaticStep));
  }

  /** A move of the solver's, which the player is watching. */
  demonstrate(move: string): void {
    this.session!.spectating = true;
    this.#advanced([this.session!.play([automaticStep(move)])]);
  }

  /** Takes back turns, and tells whether there were any. */
  undo(turns = 1): boolean {
    const { session, words } = this;
    if (!session?.done.length) return false;
    const undone = Array.from({ length: Math.min(turns, session.done.length) }, () => session.undo()!);
    if (session.standing.stage !== 'fresh') session.standing.usedUndo = true;
    this.over = undefined;
    this.#trail = { states: [session.game.state], flourish: this.#unshownStart };
    this.#positionChanged();
    this.announce(words.say('undone', { moves: this.#narrate(undone.toReversed()) }));
    this.#host.emit(
      ...undone.map(({ steps }): Happening => ['undo', { moves: steps.map(({ move }) => move) }]),
    );
    this.#analyse();
    return true;
  }

  /** Plays undone turns again, and tells whether there were any. */
  redo(turns = 1): boolean {
    const { session } = this;
    if (!session?.undone.length) return false;
    const redone = Array.from({ length: Math.min(turns, session.undone.length) }, () => session.redo()!);
    this.#advanced(redone, turns > 1 ? Infinity : 0);
    return true;
  }

  /** A game that has not been drawn yet has no earlier layout to glide from. */
  get #unshownStart(): 'cut' | undefined {
    const { flourish } = this.#trail;
    return flourish && flourish !== 'win' ? 'cut' : undefined;
  }

  #attempt(steps: readonly Step[], autoBank = false, unshown = 0): void {
    try {
      this.#advanced([this.session!.play(steps, autoBank)], unshown);
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.refuse(this.words.error(error));
    }
  }

  #advanced(turns: readonly Turn[], unshown = 0): void {
    const session = this.session!;
    const { game, standing } = session;
    const won = isWon(game.state);
    // Finishing or redoing after the solver's moves does not make the win the player's.
    if (!turns.at(-1)!.steps[0]!.automatic) session.spectating = false;
    const watched = session.spectating || this.display.mode === 'replay';
    session.timed = true;
    if (standing.stage === 'fresh') standing.stage = 'playing';
    if (won && standing.stage === 'playing') standing.stage = watched ? 'watched' : 'won';
    const passed = [...this.#trail.states, ...turns.flatMap(({ states }) => states.slice(1 + unshown))];
    this.#trail.states = passed.length && passed.length <= MOST_STEPS_SHOWN ? passed : [game.state];
    this.#trail.flourish = this.#unshownStart ?? (won ? 'win' : undefined);
    this.#positionChanged();
    this.announce(this.#narrate(turns) + (won ? ` ${this.words.say(watched ? 'won-watched' : 'won')}` : ''));

    const happenings = turns.flatMap(({ steps }) => steps.map((step): Happening => ['move', { ...step }]));
    const win = { moves: game.moveCount, time: session.clock.elapsed, aided: session.aided };
    if (won) happenings.push(['win', { ...win, watched: standing.stage === 'watched' }]);
    this.#host.emit(...happenings);
    this.#analyse();
  }

  #narrate(turns: readonly Turn[]): string {
    const count = turns.reduce((sum, { steps }) => sum + steps.length, 0);
    if (count > MOST_STEPS_READ_OUT) return this.words.say('many-moves', { count });
    return turns
      .flatMap(({ steps, states }) =>
        steps.map(({ move }, at) => this.words.outcome(states[at]!, parseMove(move), states[at + 1]!)),
      )
      .join(' ');
  }

  #positionChanged(): void {
    const { session } = this;
    this.#dropWork();
    this.hint = undefined;
    this.#paused = false;
    const finishing = session && finishingMoves(session.game.rules, session.game.state);
    this.finishing = finishing?.length ? finishing : undefined;
    this.runClock();
    if (session) this.#host.played(session);
  }

  runClock(): void {
    const { session } = this;
    const attended = this.#connected && !this.#hidden && !this.#paused && this.display.mode === 'play';
    if (session) {
      session.clock.running = attended && session.timed && !isWon(session.game.state);
    }
    this.changed();
  }

  #dropWork(): void {
    this.#work?.abort();
    this.#work = undefined;
    this.notice = undefined;
  }

  #analyse(): void {
    const game = this.session?.game;
    if (game && !this.over && this.display.mode !== 'view') {
      if (game.status === 'stuck') this.#endGame('no-moves');
      else if (this.#connected && this.display.mode === 'play' && !hasUsefulDraw(game.rules, game.state)) {
        const { signal } = this;
        import('./dead-end-watch.ts').then(
          ({ watchForDeadEnd }) =>
            signal.aborted ||
            watchForDeadEnd(game.rules, game.state, signal, () => this.#endGame('dead-end')),
          console.warn,
        );
      }
    }
    if (this.#connected) this.#host.settled();
  }

  #endGame(reason: 'no-moves' | 'dead-end'): void {
    if (this.over) return;
    this.over = reason;
    this.announce(`${this.announcement} ${this.words.say(reason === 'no-moves' ? 'stuck' : reason)}`);
    this.#host.emit(['stuck', { reason }]);
  }
}
