// The search's own numbers for piles and moves. Only this file translates between them and the engine's names.
import { ANY_FOUNDATION, DRAW, type Move, type State, WASTE } from '@napoleon-solitaire/engine';
import { decode } from './card-codes.ts';

// A packed position is an array of integers, its fields. A packed move names a pile by its field.

/** Two fields, black and red: the sets of spare cards. See safe-banking.ts. */
export const SPARE_FIELD = 0;
export const PASSES_LEFT_FIELD = 2;
export const STOCK_FIELD = 3;
export const WASTE_FIELD = 4;
/** The columns follow in order, and after them come the sets of banked cards. */
export const FIRST_COLUMN_FIELD = 5;

// Two more places that a move can name, though they are not fields.

/** Where the loose game keeps the cards whose place it has forgotten. See proofs/loose-game.ts. */
export const POOL = 30;
export const FOUNDATIONS = 31;

/** Whether every column can be named in a packed move. No search can be made of a game that has more. */
export const canPack = ({ columns }: State): boolean => FIRST_COLUMN_FIELD + columns.length <= POOL;

/**
 * A move as a number: some draws, then perhaps a transfer. From the lowest bit up, it has 5 bits for the
 * source, 5 for the target, 6 for the load, and the rest for the draws. So a move is the sum of its parts.
 */
export type PackedMove = number;

export const NO_MOVE: PackedMove = 0;
export const ONE_DRAW: PackedMove = 1 << 16;

/** The load is the number of cards taken from a field, or the card taken from the pool or the foundations. */
export const moveFrom = (source: number, load: number): PackedMove => source | (load << 10);
export const withTarget = (move: PackedMove, target: number): PackedMove => move | (target << 5);
export const sourceOf = (move: PackedMove): number => move & 31;
export const targetOf = (move: PackedMove): number => (move >> 5) & 31;
export const loadOf = (move: PackedMove): number => (move >> 10) & 63;

/** One draw, or one transfer, as the engine writes it. */
export function unpackMove(move: PackedMove): Move {
  if (move === ONE_DRAW) return DRAW;
  const source = sourceOf(move);
  const to = targetOf(move) === FOUNDATIONS ? ANY_FOUNDATION : targetOf(move) - FIRST_COLUMN_FIELD;
  if (source === FOUNDATIONS) return { from: decode(loadOf(move)), to, count: 1 };
  return { from: source === WASTE_FIELD ? WASTE : source - FIRST_COLUMN_FIELD, to, count: loadOf(move) };
}
