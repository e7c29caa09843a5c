import type { PackedMove } from '../position/packed-move.ts';
import { growToFit } from '../support/integers.ts';

// The record of one waiting move.
const PRIORITY = 0;
const PARENT = 1;
const MOVE = 2;
const FIRST_CHILD = 3;
const NEXT_SIBLING = 4;
const RECORD_LENGTH = 5;
const NONE = 0;

// A sweep gives each queue one turn. Short turns find an easy win at once, and each sweep looks wider.
const FIRST_TURN = 10;
const LONGEST_TURN = 2000;
const TURN_GROWTH = 1.5;
/** The last queue has the whole ending to play, so its turn is longer. */
const LAST_TURN_FACTOR = 8;

/**
 * The moves that wait to be tried, in several queues that are served in turn, lowest priority first. The
 * queues are pairing heaps in one shared array. Adding to those is cheap, and most moves are never taken.
 */
export class Frontier {
  /** The move last taken, and the node that it is played from. */
  parent = 0;
  move: PackedMove = 0;
  #data: Int32Array = new Int32Array(256 * RECORD_LENGTH);
  readonly #roots: Int32Array;
  #used = RECORD_LENGTH;
  /** The first of a list of records that can be used again. */
  #free = NONE;
  #waiting = 0;
  #serving = 0;
  #turnLength = FIRST_TURN;
  #turnUsed = 0;

  constructor(queues: number) {
    this.#roots = new Int32Array(queues);
  }

  get bytes(): number {
    return this.#data.byteLength;
  }

  add(queue: number, priority: number, parent: number, move: PackedMove): void {
    let entry = this.#free;
    if (entry) this.#free = this.#data[entry + NEXT_SIBLING]!;
    else {
      entry = this.#used;
      this.#data = growToFit(this.#data, (this.#used += RECORD_LENGTH));
    }
    const data = this.#data;
    data[entry + PRIORITY] = priority;
    data[entry + PARENT] = parent;
    data[entry + MOVE] = move;
    data[entry + FIRST_CHILD] = NONE;
    this.#roots[queue] = this.#merge(entry, this.#roots[queue]!);
    this.#waiting++;
  }

  /** Takes the best move of the queue whose turn it is. Returns false when none is left. */
  take(): boolean {
    if (!this.#waiting) return false;
    while (!this.#roots[this.#serving]) this.#endTurn();
    const data = this.#data;
    const entry = this.#roots[this.#serving]!;
    this.parent = data[entry + PARENT]!;
    this.move = data[entry + MOVE]!;
    this.#roots[this.#serving] = this.#mergeSiblings(data[entry + FIRST_CHILD]!);
    data[entry + NEXT_SIBLING] = this.#free;
    this.#free = entry;
    this.#waiting--;
    return true;
  }

  /** Counts the move last taken against its queue's turn. One that led nowhere new is free. */
  chargeTurn(): void {
    const factor = this.#serving === this.#roots.length - 1 ? LAST_TURN_FACTOR : 1;
    if (++this.#turnUsed >= this.#turnLength * factor) this.#endTurn();
  }

  #endTurn(): void {
    this.#turnUsed = 0;
    this.#serving = (this.#serving + 1) % this.#roots.length;
    if (!this.#serving) this.#turnLength = Math.min(this.#turnLength * TURN_GROWTH, LONGEST_TURN);
  }

  #merge(one: number, other: number): number {
    if (!other) return one;
    const data = this.#data;
    const root = data[one + PRIORITY]! <= data[other + PRIORITY]! ? one : other;
    const child = one + other - root;
    data[child + NEXT_SIBLING] = data[root + FIRST_CHILD]!;
    data[root + FIRST_CHILD] = child;
    return root;
  }

  /** Merges in pairs, and then the pairs from last to first. */
  #mergeSiblings(first: number): number {
    const data = this.#data;
    let pairs = NONE;
    while (first) {
      const second = data[first + NEXT_SIBLING]!;
      const rest = second && data[second + NEXT_SIBLING]!;
      const pair = this.#merge(first, second);
      data[pair + NEXT_SIBLING] = pairs;
      pairs = pair;
      first = rest;
    }
    let root = NONE;
    while (pairs) {
      const rest = data[pairs + NEXT_SIBLING]!;
      root = this.#merge(pairs, root);
      pairs = rest;
    }
    return root;
  }
}
