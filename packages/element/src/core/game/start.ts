import type { Rules } from '@napoleon-solitaire/engine';
import type { Difficulty } from '@napoleon-solitaire/solver';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** A value of `deal` that names no cards, but a kind of deal for the solver to find. */
export type DealKind = 'winnable' | Difficulty;

export const isDealKind = (deal: unknown): deal is DealKind =>
  deal === 'winnable' || DIFFICULTIES.includes(deal as Difficulty);

/** Where a game begins, and where a restart returns to. */
export interface Start {
  readonly rules: Rules;
  readonly deal: string;
  readonly position?: string;
  /** Played before the player takes over. */
  readonly moves: readonly string[];
  /** The date, as YYYYMMDD, of which this is the daily deal. */
  readonly daily?: string;
  /** Whether the deal was chosen for being winnable. */
  readonly winnable?: boolean;
  /** Present if it was chosen for that too. */
  readonly difficulty?: Difficulty;
}

/** A start that is asked for under the rules in force. Its `deal` may be any value of that attribute. */
export type ChosenStart = Partial<Pick<Start, 'deal' | 'position' | 'moves'>>;

export const beginsWith = (line: readonly string[], opening: readonly string[]): boolean =>
  opening.every((move, at) => move === line[at]);

export const sameLine = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && beginsWith(a, b);

export const sameStart = (a: ChosenStart, b: ChosenStart): boolean =>
  a.deal === b.deal && a.position === b.position && sameLine(a.moves ?? [], b.moves ?? []);
