import { applyMove } from './apply.ts';
import { dealState, parseDeal, randomDeal } from './deal.ts';
import { SolitaireError, withPlace } from './errors.ts';
import { refusalError } from './explain.ts';
import { legalMoves, refusal } from './legality.ts';
import { DRAW, formatMove } from './move.ts';
import { MAX_MOVES, parseMove, splitMoves } from './move-notation.ts';
import { type GameOptions, rejectUnknownOptions, resolveRules } from './options.ts';
import { formatPosition, parsePosition } from './position-notation.ts';
import type { Rules } from './rules.ts';
import { isWon, type State } from './state.ts';
import { excerpt, isBlank } from './text.ts';

export type Status = 'playing' | 'won' | 'stuck';

/** A game as plain data, fit to send to a worker. Every `Game` is one. */
export interface GameRecord {
  /** The settings in force. */
  readonly rules: Rules;
  /** Where the cards lay before the first move. */
  readonly startState: State;
  /** The moves so far. */
  readonly moves: readonly string[];
  /** Where the cards lie now. */
  readonly state: State;
}

/** All that can be read from a game. */
export interface GameView extends GameRecord {
  /** The deal number, as plain digits. */
  readonly deal: string;
  /** Where the cards lie now, as text. */
  readonly position: string;
  readonly moves: string[];
  /** The length of `moves`, without the cost of copying them. */
  readonly moveCount: number;
  /** Sorted as text. */
  readonly legalMoves: string[];
  readonly status: Status;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export class Game implements GameView {
  readonly rules: Rules;
  readonly deal: string;
  // After an undo, both lists keep their later entries, for a redo.
  readonly #states: State[];
  readonly #moves: string[] = [];
  #played = 0;

  constructor(rules: Rules, deal: string, start: State) {
    this.rules = rules;
    this.deal = deal;
    this.#states = [start];
  }

  get startState(): State {
    return this.#states[0]!;
  }

  get state(): State {
    return this.#states[this.#played]!;
  }

  get position(): string {
    return formatPosition(this.state);
  }

  get moves(): string[] {
    return this.#moves.slice(0, this.#played);
  }

  get moveCount(): number {
    return this.#played;
  }

  get legalMoves(): string[] {
    return legalMoves(this.rules, this.state).map(formatMove).sort();
  }

  get status(): Status {
    if (isWon(this.state)) return 'won';
    const { rules, state } = this;
    return !refusal(rules, state, DRAW) || legalMoves(rules, state).length ? 'playing' : 'stuck';
  }

  get canUndo(): boolean {
    return this.#played > 0;
  }

  get canRedo(): boolean {
    return this.#played < this.#moves.length;
  }

  /** Plays one move and returns its clean spelling. An illegal move throws, and changes nothing. */
  play(text: string): string {
    const { rules, state } = this;
    const move = parseMove(text);
    const code = refusal(rules, state, move);
    if (code) throw refusalError(code, rules, state, move);
    if (this.#played === MAX_MOVES) throw new SolitaireError('too-many-moves', { limit: MAX_MOVES });
    this.#moves.length = this.#played;
    this.#states.length = ++this.#played;
    this.#moves.push(formatMove(move));
    this.#states.push(applyMove(rules, state, move));
    return this.#moves.at(-1)!;
  }

  /** Takes back one move and returns it, or returns undefined at the start. */
  undo(): string | undefined {
    return this.canUndo ? this.#moves[--this.#played] : undefined;
  }

  /** Plays the last undone move again and returns it, or returns undefined when there is none. */
  redo(): string | undefined {
    return this.canRedo ? this.#moves[this.#played++] : undefined;
  }
}

/** Deals a game, or sets up a position. Bad options throw a `SolitaireError`. */
export function createGame(options: GameOptions = {}): Game {
  rejectUnknownOptions(options);
  const rules = resolveRules(options);
  const numbered = !isBlank(options.deal);
  const placed = !isBlank(options.position);
  const fallback = placed ? '1' : randomDeal();
  const deal = numbered ? withPlace({ option: 'deal' }, () => parseDeal(options.deal!)) : fallback;
  const start = placed
    ? withPlace({ option: 'position' }, () => parsePosition(options.position!, rules, deal))
    : dealState(rules, deal);

  const game = new Game(rules, deal, start);
  withPlace({ option: 'moves' }, () => {
    const moves = splitMoves(options.moves ?? '');
    if (moves.length && !numbered && !placed) throw new SolitaireError('moves-need-start');
    moves.forEach((text, index) => {
      withPlace({ move: { number: index + 1, text: excerpt(text) } }, () => game.play(text));
    });
  });
  return game;
}
