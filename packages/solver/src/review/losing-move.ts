// Closes in on the move that lost a game. It is a search by halves, in which "no win found" may be wrong.
import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Bounds } from './probe.ts';
import type { Stage } from './stage.ts';

/** The positions that a probe may look at. It grows with each probe that runs out, up to the usual effort. */
const FIRST_EFFORT = 2500;
const EFFORT_GROWTH = 2;
const USUAL_EFFORT = 40_000;
const LATE_EFFORT = 10_000;
/** The next probe goes where this share of the doubt lies before it. A win is more news than a probe that runs out. */
const SPLIT = 0.4;
/** Until a win is known, the deal gets so many times the effort of another position. */
const START_EFFORTS = 2;
/** A chance is only an estimate, and this deal may be one of the unlucky ones. */
const TRUST_IN_CHANCE = 0.9;
/** Keeps the seeds of one probe's searches apart from those of the next. */
const SEEDS_PER_PROBE = 1000;

/** Roughly how often a win that is there is missed, after so many positions. Some wins are very hard to find. */
const missRate = (effort: number): number => (1 + effort / 5000) ** -0.4;

interface Probe {
  readonly at: number;
  readonly effort: number;
}

export class LosingMoveSearch {
  bounds: Bounds = {};
  /** The chance at each move, once that is known. */
  chances: readonly number[] = [];

  readonly #game: GameRecord;
  /** For each position, the effort that probes have spent on it in vain, or are now spending. */
  readonly #spent = new Map<number, number>();
  readonly #running = new Map<AbortController, number>();
  #reseeded = 0;
  #effort = FIRST_EFFORT;

  constructor(game: GameRecord) {
    this.#game = game;
  }

  /** Probes until the move is known or the stage is over. Each worker may do so at once. */
  async work(stage: Stage): Promise<void> {
    for (let probe; !stage.isOver && (probe = this.#next());) {
      const { at, effort } = probe;
      // Seed 0 gives the best searches. It is no use to run them again once they have had their chance.
      const seed = this.#spentOn(at) < USUAL_EFFORT ? 0 : SEEDS_PER_PROBE * ++this.#reseeded;
      const input = { game: this.#game, at, seed };
      const control = new AbortController();
      this.#spend(at, effort);
      this.#running.set(control, at);
      const { output, nodes } = await stage.run('probe', input, effort, control.signal);
      this.#running.delete(control);
      this.#learn(output ?? {});
      if (nodes >= effort) this.#effort = Math.min(USUAL_EFFORT, this.#effort * EFFORT_GROWTH);
      // More effort is no help where the solver gave up of its own accord.
      else this.#spend(at, stage.isOver ? nodes - effort : Infinity);
    }
  }

  get #won(): number {
    return this.bounds.lastWinnable ?? -1;
  }

  get #lost(): number {
    return this.bounds.firstLost ?? this.#game.moves.length + 1;
  }

  #spentOn(at: number): number {
    return this.#spent.get(at) ?? 0;
  }

  #spend(at: number, effort: number): void {
    this.#spent.set(at, this.#spentOn(at) + effort);
  }

  #learn(found: Bounds): void {
    const { lastWinnable = -1, firstLost = Infinity } = found;
    if (lastWinnable > this.#won || firstLost < this.#lost) this.bounds = { ...this.bounds, ...found };
    for (const [control, at] of this.#running) if (at <= this.#won || at >= this.#lost) control.abort();
  }

  /** A proof needs one long search, so a position gets more each time that it comes up. */
  #probeOf(at: number): Probe {
    return { at, effort: Math.max(this.#effort, 2 * this.#spentOn(at)) };
  }

  #next(): Probe | undefined {
    const [won, lost, end] = [this.#won, this.#lost, this.#game.moves.length];
    if (lost - won <= 1 || this.#spentOn(won + 1) === Infinity) return undefined;
    // The end comes first: a game that can still be won needs no other probe.
    if (lost > end && !this.#spentOn(end)) return this.#probeOf(end);
    // Just before a proved loss few moves are left open, so a short probe often decides a position either way.
    const effort = Math.min(this.#effort, LATE_EFFORT);
    const tried = [...this.#spent].filter(([at, spent]) => at < lost && spent >= effort);
    const latest = Math.max(won, ...tried.map(([at]) => at));
    if (lost <= end && lost - latest > 1) return { at: (latest + lost) >> 1, effort };
    if (lost <= end && this.#spentOn(lost - 1) < this.#effort) return this.#probeOf(lost - 1);
    // A move can be named only once some win is known, and the deal is the likeliest to give one.
    if (won < 0 && this.#spentOn(0) < START_EFFORTS * this.#effort) return this.#probeOf(0);
    const likelihoods = this.#likelihoods();
    let doubt = SPLIT * likelihoods.reduce((sum, likelihood) => sum + likelihood);
    const step = likelihoods.findIndex((likelihood) => (doubt -= likelihood) < 0);
    return this.#probeOf(won + Math.max(1, step));
  }

  /**
   * How likely each position from the last win on is to be the last that can be won. Every probe up to it would
   * have had to miss, and the hints to fail from every later one.
   */
  #likelihoods(): number[] {
    const allMiss = [1];
    for (let at = this.#won + 1; at < this.#lost; at++)
      allMiss.push(allMiss.at(-1)! * missRate(this.#spentOn(at)));
    let bestLater = 0;
    for (let step = allMiss.length - 1; step >= 0; step--) {
      allMiss[step]! *= 1 - TRUST_IN_CHANCE * bestLater;
      bestLater = Math.max(bestLater, this.chances[this.#won + step] ?? 0);
    }
    return allMiss;
  }
}
