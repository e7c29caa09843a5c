import type { Rules, State } from '@napoleon-solitaire/engine';
import { NO_MOVE, type PackedMove } from '../position/packed-move.ts';
import { PackedPosition } from '../position/packed-position.ts';
import { Scorer } from '../scoring/scorer.ts';
import { weightsFor } from '../scoring/styles.ts';
import { Visited } from '../search/visited.ts';
import { growToFit } from '../support/integers.ts';
import { LooseMoves } from './loose-game.ts';

// The verdicts on a node. While a node is open, its verdict is its index among the open nodes, from 1.
const UNKNOWN = 0;
const LOST = -1;
const WON = -2;

/** A node on the path of the search. */
interface Step {
  readonly node: number;
  /** The moves that are still to be tried, with the most promising last. */
  readonly moves: { readonly move: PackedMove; readonly score: number }[];
  /** Tarjan's low link: the earliest of the open nodes that this one is known to lead back to. */
  earliest: number;
}

/**
 * Tells whether positions of one game are lost in the loose game, and keeps all that it learns for the next
 * question. The search is depth first. Moves can go round in circles, so a node stays open until all that it
 * leads back to is finished too, as in Tarjan's search for strongly connected components.
 */
export class LooseJudge {
  readonly #position: PackedPosition;
  readonly #generator: LooseMoves;
  readonly #visited: Visited;
  readonly #scorer: Scorer;
  readonly #path: Step[] = [];
  readonly #open: number[] = [];
  #verdicts: Int32Array = new Int32Array(256);
  #image = 0;

  /** `state` only sets the shape of the table, so any position of the game will do. */
  constructor(rules: Rules, state: State) {
    const position = (this.#position = new PackedPosition(rules, state));
    this.#generator = new LooseMoves(position);
    this.#visited = new Visited(position);
    this.#scorer = new Scorer(position, weightsFor(rules, 'solve'));
  }

  get bytes(): number {
    return this.#visited.bytes + this.#verdicts.byteLength + this.#position.stacks.bytes + this.#scorer.bytes;
  }

  /** The number of the loose position that was last asked about. */
  get image(): number {
    return this.#image;
  }

  /** Whether the question needs more calls of `advance`. */
  get isBusy(): boolean {
    return this.#path.length > 0;
  }

  /** Whether the position last asked about is proved lost. */
  get hasFoundLoss(): boolean {
    return this.#verdicts[this.#image] === LOST;
  }

  /** Takes up a new question, and drops any that is unanswered. */
  ask(position: PackedPosition): void {
    this.#path.length = 0;
    this.#close(1, UNKNOWN);
    this.#position.copy(position);
    this.#generator.play(NO_MOVE);
    this.#image = this.#presentNode();
    if (this.#verdicts[this.#image] === UNKNOWN) this.#enter(this.#image);
  }

  /** Goes on to one more node, or to the answer. */
  advance(): void {
    for (let step; (step = this.#path.at(-1));) {
      const next = step.moves.pop();
      if (!next) {
        this.#leave(step);
        continue;
      }
      this.#visited.restore(step.node);
      this.#generator.play(next.move);
      const node = this.#presentNode();
      if (!this.#learnFrom(node, step)) return this.#enter(node);
    }
  }

  #presentNode(): number {
    const visited = this.#visited;
    if (!visited.add(0, NO_MOVE)) return visited.find();
    this.#verdicts = growToFit(this.#verdicts, visited.count + 1);
    return visited.count;
  }

  /** Opens the node that the position shows. */
  #enter(node: number): void {
    const generator = this.#generator;
    const step: Step = { node, moves: [], earliest: (this.#verdicts[node] = this.#open.push(node)) };
    this.#path.push(step);
    if (this.#position.isWon) return this.#win();
    for (let index = generator.list(true) - 1; index >= 0 && this.isBusy; index--) {
      const move = generator.moves[index]!;
      generator.play(move);
      if (!this.#learnFrom(this.#visited.find(), step))
        step.moves.push({ move, score: this.#scorer.score() });
      this.#visited.restore(node);
    }
    step.moves.sort((one, other) => other.score - one.score);
  }

  /** Takes note of a node that a step leads to. Returns false if nothing is known of it. */
  #learnFrom(node: number, step: Step): boolean {
    const verdict = this.#verdicts[node]!;
    if (verdict === WON) this.#win();
    else if (verdict > 0) step.earliest = Math.min(step.earliest, verdict);
    return verdict !== UNKNOWN;
  }

  /** Every open node leads back to the path, and so to the win. */
  #win(): void {
    this.#path.length = 0;
    this.#close(1, WON);
  }

  /** Leaves a step whose every move has been tried. */
  #leave({ node, earliest }: Step): void {
    this.#path.pop();
    const parent = this.#path.at(-1);
    if (earliest === this.#verdicts[node]) this.#close(earliest, LOST);
    else parent!.earliest = Math.min(parent!.earliest, earliest);
  }

  /** Gives a verdict to the open nodes from a place on. */
  #close(place: number, verdict: number): void {
    while (this.#open.length >= place) this.#verdicts[this.#open.pop()!] = verdict;
  }
}
