import {
  finishingMoves,
  formatMove,
  hasUsefulDraw,
  isWon,
  type Move,
  SolitaireError,
} from '@napoleon-solitaire/engine';
import { Cancellation } from '../cancellation.ts';
import type { Configuration } from '../config/configuration.ts';
import { CHANGE, type Emit, type Help, type TableEvent } from '../events.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Remark } from '../notices/notice.ts';
import type { Notices } from '../notices/notices.ts';
import { narrate, narrateUndo } from '../words/narrate.ts';
import type { Loss } from '../words/words.ts';
import { watchForDeadEnd } from './dead-end-watch.ts';
import { automaticStep, isAutomatic, ownStep, type Session, type Step, type Turn } from '../game/session.ts';
import { NO_TRANSITION, type Transition, withJump, withMoves } from './transition.ts';

/** How a game comes to the table: dealt out, or just there, or from a save, or from a host's snapshot. */
export type Entrance = 'deal' | 'appear' | 'resume' | 'restore';

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly emit: Emit;
  /** Something that is shown has changed. */
  changed(): void;
  save(session: Session): void;
  /** All that was known of the last position is out of date. Comes before the page's listeners hear. */
  positionChanged(): void;
  /** A turn has been played and announced. Gives any more events that follow from it. */
  turnPlayed(): TableEvent[];
  /** Turns have been taken back and announced. */
  turnsUndone(): void;
  /** Whether every move must be the player's own, as in a puzzle. */
  isByHandOnly(): boolean;
  /** The page's listeners have heard, and work on the new position may begin. */
  positionSettled(): void;
}

/** Plays turns on the session, and sees to what follows from each: clock, announcement, events and animation. */
export class Controller {
  readonly #with: Collaborators;
  readonly #deadEndSearch = new Cancellation();
  #session?: Session;
  #positionId = 0;
  #transition = NO_TRANSITION;
  #loss?: Loss;
  #finishing?: readonly Move[];
  #active = false;
  #hidden = false;

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  /** Absent while a winnable deal is being found. */
  get session(): Session | undefined {
    return this.#session;
  }

  /** Goes up by one at each turn, undo, redo or new game, even one that brings the same cards back. */
  get positionId(): number {
    return this.#positionId;
  }

  get transition(): Transition {
    return this.#transition;
  }

  /** Set once the game is known to be lost for want of useful moves. */
  get loss(): Loss | undefined {
    return this.#loss;
  }

  /** Whether banking and drawing alone would win from here. */
  get canFinish(): boolean {
    return !!this.#finishing?.length && !this.#with.isByHandOnly();
  }

  /** True while the table is in a page and showing its cards. Only then does it keep time or think unasked. */
  get active(): boolean {
    return this.#active;
  }

  get paused(): boolean {
    return !!this.#session?.paused && this.#with.config.display.mode === 'play';
  }

  setActive(active: boolean): void {
    this.#active = active;
    this.updateClock();
    if (active) this.#settle();
    else this.#deadEndSearch.cancel();
  }

  /** For a page that is in the background, or being left. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.updateClock();
  }

  setPaused(paused: boolean): void {
    const { announcer, config, emit } = this.#with;
    const session = this.#session;
    if (!session || config.display.mode !== 'play' || session.paused === paused) return;
    session.paused = paused;
    this.updateClock();
    this.#with.save(session);
    announcer.say(config.words.say(paused ? 'paused' : 'resumed'));
    emit(CHANGE);
  }

  /** Runs the clock just while someone can be playing. */
  updateClock(): void {
    const session = this.#session;
    const inPlay =
      this.#active && !this.#hidden && !session?.paused && this.#with.config.display.mode === 'play';
    if (session) session.clock.running = inPlay && session.clockStarted && !isWon(session.game.state);
    this.#with.changed();
  }

  transitionShown(): void {
    this.#transition = NO_TRANSITION;
  }

  /** Replaces the game on the table. With no session, the table is left empty. */
  putOnTable(session: Session | undefined, entrance: Entrance): void {
    if (this.#session) this.#session.clock.running = false;
    this.#session = session;
    this.#loss = undefined;
    this.#transition = { states: [], effect: entrance === 'deal' ? 'deal' : 'appear' };
    this.#positionChanged();
    if (session && entrance !== 'resume') this.#with.save(session);
    const resumed = entrance === 'resume' || entrance === 'restore';
    this.#with.emit(...(session ? [startEvent(session, resumed)] : []), CHANGE);
    this.#settle();
  }

  /** A move from script: nothing follows it, and an illegal one throws. */
  play(move: string): void {
    this.#afterTurn(this.#session!.play([ownStep(move)]));
  }

  /** The player's own moves. */
  playGesture(moves: readonly Move[]): void {
    const autoBank = this.#with.config.display.autoBank === 'safe' && !this.#with.isByHandOnly();
    this.#playOrRefuse(moves.map(formatMove).map(ownStep), autoBank);
  }

  finish(): void {
    if (this.canFinish) this.#playOrRefuse(this.#finishing!.map(formatMove).map(automaticStep));
  }

  /** A move of the solver's, which the player is watching. */
  demonstrate(move: string): void {
    this.#session!.spectating = true;
    this.#afterTurn(this.#session!.play([automaticStep(move)]));
  }

  /** Takes back turns, and tells whether there were any. The statistics overlook a `slip` of the hand. */
  undo(count = 1, slip = false): boolean {
    const { announcer, config, emit } = this.#with;
    const session = this.#session;
    if (!session?.done.length) return false;
    const turns = Array.from({ length: Math.min(count, session.done.length) }, () => session.undo()!);
    if (!slip) session.scorecard.usedUndo = true;
    this.#loss = undefined;
    this.#transition = withJump(this.#transition, session.game.state);
    this.#played(session);
    announcer.say(narrateUndo(config.words, turns.toReversed()));
    this.#with.turnsUndone();
    emit(...turns.map(undoEvent), CHANGE);
    this.#settle();
    return true;
  }

  /** Plays undone turns again, and tells whether there were any. */
  redo(count = 1): boolean {
    const session = this.#session;
    if (!session?.undone.length) return false;
    const turns = Array.from({ length: Math.min(count, session.undone.length) }, () => session.redo()!);
    // Redoing several turns jumps straight to the end.
    this.#report(turns, count > 1 ? Infinity : 0);
    return true;
  }

  /** Changes the position once. False if a listener has played on from the new one. */
  changeOnce(change: () => void): boolean {
    const expected = this.#positionId + 1;
    change();
    return this.#positionId === expected;
  }

  /** Changes the position once, and says something of the new one, if it is still on the table. */
  remarkAfter(change: () => void, remark: Remark): void {
    if (this.changeOnce(change)) this.#with.notices.remark(remark);
  }

  /** Tells the page of the solver's answer. One that `helps` is noted for the statistics. */
  reportHelp(detail: Help, helps: boolean): void {
    const session = this.#session!;
    const isFirstHelp = helps && !session.scorecard.usedHint;
    if (isFirstHelp) {
      session.scorecard.usedHint = true;
      this.#with.save(session);
    }
    this.#with.emit({ name: 'hint', detail }, ...(isFirstHelp ? [CHANGE] : []));
  }

  #playOrRefuse(steps: readonly Step[], autoBank = false): void {
    try {
      this.#afterTurn(this.#session!.play(steps, autoBank));
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.#with.notices.refuse(this.#with.config.words.error(error));
    }
  }

  /** The game counts from its first new turn. Stepping through the moves that it came with is only looking. */
  #afterTurn(turn: Turn): void {
    const session = this.#session!;
    session.clockStarted = true;
    if (session.scorecard.stage === 'fresh') session.scorecard.stage = 'playing';
    this.#report([turn]);
  }

  #report(turns: readonly Turn[], stepsNotShown = 0): void {
    const { announcer, config, emit } = this.#with;
    const { words, display } = config;
    const session = this.#session!;
    const { game, scorecard } = session;
    const won = isWon(game.state);
    // Finishing or redoing after the solver's moves does not make the win the player's.
    const previous = session.done.at(-2);
    session.spectating =
      isAutomatic(turns.at(-1)!) && (session.spectating || (!!previous && isAutomatic(previous)));
    const watched = session.spectating || session.startsWon || display.mode === 'replay';
    if (won && scorecard.stage === 'playing') scorecard.stage = watched ? 'watched' : 'won';

    const onTheWay = turns.flatMap(({ states }) => states.slice(1)).slice(stepsNotShown, -1);
    this.#transition = withMoves(this.#transition, onTheWay, game.state);
    this.#played(session);
    announcer.say(narrate(words, turns));
    if (won) announcer.add(words.say(watched || scorecard.stage === 'watched' ? 'won-watched' : 'won'));
    const more = this.#with.turnPlayed();
    emit(...turns.flatMap(moveEvents), ...(won ? [winEvent(session)] : []), ...more, CHANGE);
    this.#settle();
  }

  /** Any change of position ends a pause. */
  #played(session: Session): void {
    session.paused = false;
    this.#positionChanged();
    this.#with.save(session);
  }

  #positionChanged(): void {
    const session = this.#session;
    this.#positionId++;
    this.#deadEndSearch.cancel();
    this.#finishing = session && finishingMoves(session.game.rules, session.game.state);
    this.updateClock();
    this.#with.positionChanged();
  }

  #settle(): void {
    this.#lookForLoss();
    if (this.#active) this.#with.positionSettled();
  }

  #lookForLoss(): void {
    const game = this.#session?.game;
    const { mode } = this.#with.config.display;
    if (!game || this.#loss || mode === 'view') return;
    if (game.status === 'stuck') this.#lose('no-moves');
    else if (this.#active && mode === 'play' && !hasUsefulDraw(game.rules, game.state)) {
      watchForDeadEnd(game.rules, game.state, this.#deadEndSearch.restart(), () => this.#lose('dead-end'));
    }
  }

  #lose(reason: Loss): void {
    const { announcer, config, emit } = this.#with;
    this.#loss = reason;
    announcer.add(config.words.loss(reason));
    emit({ name: 'stuck', detail: { reason } });
  }
}

const startEvent = ({ game }: Session, resumed: boolean): TableEvent => ({
  name: 'start',
  detail: { deal: game.deal, resumed },
});

const moveEvents = ({ steps }: Turn): TableEvent[] =>
  steps.map((step) => ({ name: 'move', detail: { ...step } }));

const undoEvent = ({ steps }: Turn): TableEvent => ({
  name: 'undo',
  detail: { moves: steps.map(({ move }) => move) },
});

const winEvent = ({ game, clock, aided, scorecard }: Session): TableEvent => ({
  name: 'win',
  detail: { moves: game.moveCount, time: clock.elapsed, aided, watched: scorecard.stage !== 'won' },
});
