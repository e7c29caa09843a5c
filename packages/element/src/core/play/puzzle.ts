import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import type { Solution } from '../config/solution.ts';
import { automaticStep, isAutomatic, type Session, tryOf, type Turn } from '../game/session.ts';
import type { Lazy } from '../lazy.ts';
import type { Cause, Solving } from '../table/activity.ts';
import { inWords, type Notice } from '../table/notice.ts';
import { Playback } from '../table/playback.ts';
import type { Table } from '../table/table.ts';
import { failureInWords } from '../words/reasons.ts';
import { commentOnMistake, type Progress, progressOf } from './puzzle-progress.ts';

/** How long a wrong move lies on the table, to be seen, before it is taken back. */
const WRONG_MOVE_MS = 900;
/** The same for the end of a line that has been shown to fail. */
const FAILED_LINE_MS = 2500;
const SOLVER_MS = 2000;

interface Mistake {
  readonly detail?: string;
  /** The wrong moves with the best play after them, and how many right turns came before. */
  readonly failure?: { readonly moves: readonly string[]; readonly turnsBefore: number };
}

/** Judges each turn of a table that has a `solution`, takes back the wrong ones, and shows the right ones. */
export class Puzzle implements Solving {
  readonly name = 'solving';
  /** Plays the solution for "Show me", or the line that fails. */
  readonly playback: Playback;

  readonly #table: Table;
  readonly #solver: Lazy<SolverClient>;
  readonly #explanation = new Cancellation();
  // A restart wipes neither of these two.
  #mistakes = 0;
  #wasShown = false;
  /** What was wrong with the last move. It outlasts the taking back. */
  #mistake?: Mistake;
  #toShow: string[] = [];

  constructor(table: Table, solver: Lazy<SolverClient>) {
    this.#table = table;
    this.#solver = solver;
    this.playback = new Playback(table, { next: () => this.#showNext(), comment: () => this.#comment });
  }

  get solution(): Solution {
    return this.#table.config.setup!.solution!;
  }

  get isOpen(): boolean {
    return !this.#progress.solvedBy;
  }

  /** What the author asks: the comment after the tag's `moves`, or else the one before the solution. */
  get question(): string | undefined {
    const { comments, setup } = this.#table.config.annotations!;
    return comments.get(setup.moves.length) ?? this.solution[0]!.comments.get(0);
  }

  /** How the player stands. Absent once play has gone on past the solution. */
  get notice(): Notice | undefined {
    const { words } = this.#table;
    const { made, solvedBy, wrong, detour } = this.#progress;
    if (wrong.length || this.#mistake) {
      const { detail, failure } = this.#mistake ?? {};
      return { text: words.say('puzzle-wrong'), tone: 'bad', detail, actions: failure && ['watch-failure'] };
    }
    const last = this.#session.done.at(-1);
    const detail = this.#comment;
    if (solvedBy && solvedBy !== last) return undefined;
    if (detour) return { text: words.say('puzzle-open'), detail: detour.comment };
    if (!made) return { text: words.say('puzzle-open') };
    if (isAutomatic(last!)) {
      const unfinished = this.playback.playing ? 'puzzle-showing' : 'puzzle-open';
      return { text: words.say(solvedBy ? 'puzzle-shown' : unfinished), detail };
    }
    return solvedBy
      ? { text: words.say('puzzle-solved'), tone: 'win', detail }
      : { text: words.say('puzzle-right'), tone: 'good', detail };
  }

  follow(cause: Cause, direction: 'on' | 'back'): void {
    if (cause !== 'table') this.stop();
    // Only a line that is being shown to fail goes on from a mistake.
    if (direction === 'back' || this.#mistake) return;
    const { blunder, solvedBy, wrong } = this.#progress;
    if (blunder) this.#noteMistake(wrong[0]!, blunder);
    const { notice } = this;
    if (notice) this.#table.notices.announceAlso(inWords(notice));
    if (solvedBy && solvedBy === this.#session.done.at(-1) && !isAutomatic(solvedBy)) this.#reportSolved();
  }

  /** Takes back whatever wrong turns are on the table, once they have been seen. */
  settle(signal: AbortSignal): void {
    const { wrong } = this.#progress;
    if (!wrong.length) return;
    const { notices } = this.#table;
    const takeBack = (): void => {
      const said = notices.announcement;
      this.#table.undo('table', wrong.length);
      notices.announce(`${said} ${notices.announcement}`);
    };
    const delay = isAutomatic(wrong.at(-1)!) ? FAILED_LINE_MS : WRONG_MOVE_MS;
    const timer = setTimeout(() => this.#table.change(takeBack), delay);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  stop(): void {
    this.#explanation.cancel();
    this.#mistake = undefined;
  }

  /** Goes back to the question, and plays the line that the player was on. */
  showSolution(): void {
    const table = this.#table;
    if (!table.session || !table.config.allows('show-me')) return;
    table.change(() => {
      const { scorecard, start } = this.#session;
      const given = this.#givenTurnsPlayed;
      this.stop();
      this.#wasShown = true;
      // However the game ends from here, it is not the player's win.
      scorecard.stage = 'watched';
      this.#show([...start.moves.slice(given), ...this.#progress.line.moves], given);
    });
  }

  /** Plays the wrong moves again, and the best that is left after them. Then they are all taken back. */
  showFailure(): void {
    const failure = this.#mistake?.failure;
    if (failure) this.#show(failure.moves, failure.turnsBefore);
  }

  #show(moves: readonly string[], turnsBefore: number): void {
    const extra = this.#session.done.length - turnsBefore;
    this.#toShow = [...moves];
    if (extra <= 0) return this.playback.play();
    this.playback.playSoon();
    this.#table.undo('table', extra);
  }

  get #session(): Session {
    return this.#table.session!;
  }

  /** How many of the first turns are the tag's own `moves`. They can be undone like any others. */
  get #givenTurnsPlayed(): number {
    const { done, start } = this.#session;
    const firstOwn = done.findIndex(
      ({ steps }, at) => steps.length > 1 || steps[0]!.move !== start.moves[at],
    );
    return firstOwn < 0 ? done.length : firstOwn;
  }

  get #progress(): Progress {
    const { done, game } = this.#session;
    return progressOf(game.rules, this.solution, done.slice(this.#givenTurnsPlayed));
  }

  get #comment(): string | undefined {
    const { line, made } = this.#progress;
    return made ? line.comments.get(made) : undefined;
  }

  #showNext(): boolean {
    this.#table.play('table', [automaticStep(this.#toShow.shift()!)]);
    return this.#toShow.length > 0;
  }

  #reportSolved(): void {
    const { game, scorecard, start } = this.#session;
    const moves = game.moves.slice(start.moves.length);
    const aided = this.#wasShown || scorecard.usedHint;
    this.#table.emit({ name: 'solved', detail: { moves, mistakes: this.#mistakes, aided } });
  }

  #noteMistake(first: Turn, blunder: Turn): void {
    const detail = commentOnMistake(this.solution, blunder);
    this.#mistakes++;
    this.#mistake = { detail };
    // Without the solver, as when offline, the move is still wrong and still taken back.
    if (!detail && this.#table.config.allows('solve')) this.#explain(first, blunder).catch(console.warn);
  }

  async #explain(first: Turn, blunder: Turn): Promise<void> {
    const table = this.#table;
    const { game, at } = tryOf(this.#session, first, blunder);
    const turnsBefore = this.#session.done.indexOf(first);
    const signal = this.#explanation.restart();
    const solver = await this.#solver.load();
    const result = await solver.judge(game, at, { timeLimit: SOLVER_MS, signal });
    if (result.verdict === 'unknown') return;
    const { words } = table;
    const isLoss = result.verdict === 'unwinnable';
    const detail = isLoss
      ? words.say('puzzle-loses', { reason: failureInWords(words, game, result) })
      : words.say(result.verdict === 'put-off' ? 'attempt-put-off' : 'puzzle-harmless');
    // A page that has blanked the words wants no line shown either.
    const line = isLoss && detail ? result.line : [];
    const failure = line.length ? { moves: [...game.moves.slice(at), ...line], turnsBefore } : undefined;
    table.changeUnless(signal, () => {
      this.#mistake = { detail, failure };
      table.notices.announceAlso(detail);
    });
  }
}
