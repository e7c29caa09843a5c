import { type GameRecord, rulesKey } from '@napoleon-solitaire/engine';
import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import type { Configuration } from '../config/configuration.ts';
import type { TableEvent } from '../events.ts';
import { Lazy } from '../lazy.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Remark } from '../notices/notice.ts';
import type { Controller } from '../play/controller.ts';
import { Playback } from '../play/playback.ts';
import { isAutomatic, type Session } from '../game/session.ts';
import { sameStart } from '../game/start.ts';
import { commentOnMistake, type Progress, progressOf, type Solution } from '../config/solution.ts';

/** How long a wrong move lies on the table, to be seen, before it is taken back. */
const WRONG_MOVE_MS = 900;
const SOLVER_MS = 2000;

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly controller: Controller;
  changed(): void;
}

/** How a player has fared with one puzzle. A restart does not wipe it. */
interface Attempts {
  readonly puzzle: string;
  mistakes: number;
  aided: boolean;
}

/** Judges each turn of a table that has a `solution`, takes back the wrong ones, and shows the right ones. */
export class Puzzle {
  /** Plays the solution for "Show me". */
  readonly playback: Playback;

  readonly #with: Collaborators;
  readonly #solver: Lazy<SolverClient>;
  readonly #takeBack = new Cancellation();
  readonly #explanation = new Cancellation();
  #attempts?: Attempts;
  /** What was wrong with the last move. It outlasts the taking back. */
  #mistake?: Pick<Remark, 'detail'>;
  /** Set while the puzzle itself changes the position. */
  #isSteering = false;
  #toShow: string[] = [];

  constructor(collaborators: Collaborators, loadSolver: () => Promise<SolverClient>) {
    const { config, changed } = (this.#with = collaborators);
    this.#solver = new Lazy(loadSolver);
    this.playback = new Playback(
      config,
      () => this.#showNext(),
      changed,
      () => this.#comment,
    );
  }

  get #session(): Session {
    return this.#with.controller.session!;
  }

  /** Absent unless the game on the table is the tag's puzzle. */
  get solution(): Solution | undefined {
    const setup = this.#with.config.annotations?.setup;
    const start = this.#with.controller.session?.start;
    if (!setup?.solution || !start || !sameStart(start, setup)) return undefined;
    return rulesKey(start.rules) === rulesKey(setup.rules) ? setup.solution : undefined;
  }

  /** Whether there is a puzzle that has yet to be solved or shown. */
  get isOpen(): boolean {
    return !!this.solution && !this.#progress!.solvedBy;
  }

  /** What the author asks: the comment after the tag's `moves`, or else the one before the solution. */
  get question(): string | undefined {
    const { solution } = this;
    if (!solution) return undefined;
    const { comments, setup } = this.#with.config.annotations!;
    return comments.get(setup.moves.length) ?? solution[0]!.comments.get(0);
  }

  /** How the player stands. Absent once play has gone on past the solution. */
  get notice(): Remark | undefined {
    const progress = this.#progress;
    if (!progress) return undefined;
    const { words } = this.#with.config;
    const { made, solvedBy, wrong, detour } = progress;
    if (wrong.length || this.#mistake)
      return { text: words.say('puzzle-wrong'), tone: 'bad', ...this.#mistake };
    const last = this.#session.done.at(-1);
    const detail = this.#comment;
    if (solvedBy && solvedBy !== last) return undefined;
    if (detour) return { text: words.say('puzzle-open'), detail: detour.comment };
    if (made <= 0) return { text: words.say('puzzle-open') };
    if (isAutomatic(last!)) {
      const unfinished = this.playback.playing ? 'puzzle-showing' : 'puzzle-open';
      return { text: words.say(solvedBy ? 'puzzle-shown' : unfinished), detail };
    }
    return solvedBy
      ? { text: words.say('puzzle-solved'), tone: 'win', detail }
      : { text: words.say('puzzle-right'), tone: 'good', detail };
  }

  get #progress(): Progress | undefined {
    const { solution } = this;
    return solution && progressOf(solution, this.#session.done);
  }

  get #comment(): string | undefined {
    const { line, made = 0 } = this.#progress ?? {};
    return made > 0 ? line!.comments.get(made) : undefined;
  }

  get #record(): Attempts {
    const { deal, position, moves } = this.#session.start;
    const lines = this.solution!.map((line) => line.moves.join(' '));
    const puzzle = [deal, position, moves, lines].join('/');
    if (this.#attempts?.puzzle !== puzzle) this.#attempts = { puzzle, mistakes: 0, aided: false };
    return this.#attempts;
  }

  positionChanged(): void {
    this.#takeBack.cancel();
    if (this.#isSteering) this.#isSteering = false;
    else this.stop();
  }

  /** Judges the turn that has just been played, and gives the events that the page is to hear of it. */
  turnPlayed(): TableEvent[] {
    const progress = this.#progress;
    if (!progress) return [];
    const { announcer } = this.#with;
    const { done, game, start } = this.#session;
    if (progress.blunder) {
      this.#record.mistakes++;
      const state = progress.blunder.states.at(-1)!;
      const detail = commentOnMistake(this.solution!, state);
      this.#mistake = { detail };
      // Without the solver, as when offline, the move is still wrong and still taken back.
      if (!detail)
        this.#explain({ rules: game.rules, startState: state, moves: [], state }).catch(console.warn);
    }
    const { notice } = this;
    if (notice) announcer.add(`${notice.text} ${notice.detail ?? ''}`);
    if (progress.solvedBy !== done.at(-1) || isAutomatic(done.at(-1)!)) return [];
    const { mistakes, aided } = this.#record;
    const moves = game.moves.slice(start.moves.length);
    return [
      { name: 'solved', detail: { moves, mistakes, aided: aided || this.#session.scorecard.usedHint } },
    ];
  }

  /** Takes back whatever wrong turns are on the table, once they have been seen. */
  positionSettled(): void {
    const count = this.#progress?.wrong.length;
    if (!count) return;
    const { announcer, controller } = this.#with;
    const timer = setTimeout(() => {
      const said = announcer.text;
      this.#steer(() => controller.undo(count, true));
      if (this.#mistake) announcer.say(`${said} ${announcer.text}`);
    }, WRONG_MOVE_MS);
    this.#takeBack.restart().addEventListener('abort', () => clearTimeout(timer));
  }

  /** Goes back to the question, and plays the line that the player was on. */
  show(): void {
    const progress = this.#progress;
    if (!progress) return;
    this.stop();
    this.#record.aided = true;
    // However the game ends from here, it is not the player's win.
    this.#session.scorecard.stage = 'watched';
    this.#toShow = [...this.#session.start.moves, ...progress.line.moves];
    const ownTurns = this.#session.done.length - this.#givenTurnsPlayed;
    this.#toShow.splice(0, this.#givenTurnsPlayed);
    if (!ownTurns) return this.playback.play();
    this.playback.playSoon();
    this.#steer(() => this.#with.controller.undo(ownTurns, true));
  }

  /** Ends all that is under way. */
  stop(): void {
    this.#takeBack.cancel();
    this.#explanation.cancel();
    this.#mistake = undefined;
    this.playback.pause();
  }

  /** How many of the first turns are the tag's own `moves`. */
  get #givenTurnsPlayed(): number {
    const { done, start } = this.#session;
    const firstOwn = done.findIndex(({ text }, index) => text !== start.moves[index]);
    return firstOwn < 0 ? done.length : firstOwn;
  }

  #steer(change: () => void): void {
    this.#isSteering = true;
    change();
    this.#isSteering = false;
  }

  #showNext(): boolean {
    this.#steer(() => this.#with.controller.demonstrate(this.#toShow.shift()!));
    return this.#toShow.length > 0;
  }

  async #explain(game: GameRecord): Promise<void> {
    const { announcer, config } = this.#with;
    if (!config.allows('solve')) return;
    const signal = this.#explanation.restart();
    const solver = await this.#solver.load();
    const result = await solver.solve(game, { timeLimit: SOLVER_MS, signal });
    if (signal.aborted || result.verdict === 'unknown') return;
    const { words } = config;
    const detail =
      result.verdict === 'winnable'
        ? words.say('puzzle-harmless')
        : words.say('puzzle-loses', {
            reason: words.sayOfCards(result.code, result.params, { card: result.params.card }),
          });
    this.#mistake = { detail };
    announcer.add(detail);
  }
}
