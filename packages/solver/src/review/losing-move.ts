// Closes in on the move that lost a game, from both sides.
import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Bounds } from './probe.ts';
import type { Stage } from './stage.ts';

/** The positions that a probe may look at in the first round, and how that grows from round to round. */
const FIRST_EFFORT = 2500;
const EFFORT_GROWTH = 3;
/** The move after the last win gets so many times the effort of others. Either verdict on it is news. */
const FRONT_EFFORT = 9;
/** With more effort than this, no loss is looked for further on. It would not name the move. */
const MOST_EFFORT_FOR_LOSS = 7500;
/** Keeps the seeds of one probe's searches apart from those of the next. */
const SEEDS_PER_PROBE = 1000;

interface Probe {
  readonly at: number;
  readonly effort: number;
}

export class LosingMoveSearch {
  bounds: Bounds = {};

  readonly #game: GameRecord;
  /** For each position, the most effort that a probe has spent on it in vain, or is now spending. */
  readonly #spent = new Map<number, number>();
  readonly #probesOf = new Map<number, number>();
  readonly #running = new Map<Probe, AbortController>();

  constructor(game: GameRecord) {
    this.#game = game;
  }

  /** Probes until the move is known or the stage is over. Each worker may do so at once. */
  async work(stage: Stage): Promise<void> {
    for (let probe; !stage.isOver && (probe = this.#next());) {
      const { at, effort } = probe;
      const before = this.#spent.get(at) ?? 0;
      const earlier = this.#probesOf.get(at) ?? 0;
      const control = new AbortController();
      this.#spent.set(at, effort);
      this.#probesOf.set(at, earlier + 1);
      this.#running.set(probe, control);
      const input = { game: this.#game, at, seed: SEEDS_PER_PROBE * earlier };
      const { output, nodes } = await stage.run('probe', input, effort, control.signal);
      this.#running.delete(probe);
      this.#learn(output ?? {});
      // More effort is no help where the solver gave up of its own accord.
      if (nodes < effort) this.#spent.set(at, stage.isOver ? before : Infinity);
    }
  }

  get #won(): number {
    return this.bounds.lastWinnable ?? -1;
  }

  get #lost(): number {
    return this.bounds.firstLost ?? this.#game.moves.length + 1;
  }

  #learn(found: Bounds): void {
    const { lastWinnable = -1, firstLost = Infinity } = found;
    if (lastWinnable > this.#won || firstLost < this.#lost) this.bounds = { ...this.bounds, ...found };
    for (const [{ at }, control] of this.#running) if (at <= this.#won || at >= this.#lost) control.abort();
  }

  /**
   * In each round, the probes that ran out split the stretch between the last win and the first loss. Only its two
   * ends are worth halving: the middle is likely to be as hard.
   */
  #next(): Probe | undefined {
    const [won, lost, end] = [this.#won, this.#lost, this.#game.moves.length];
    const spentOn = (at: number): number => this.#spent.get(at) ?? 0;
    if (lost - won <= 1) return undefined;
    for (let effort = FIRST_EFFORT; ; effort *= EFFORT_GROWTH) {
      const open = [...this.#spent.keys()].filter((at) => at > won && at < lost && spentOn(at) >= effort);
      const earliest = Math.min(lost, ...open);
      const latest = Math.max(won, ...open);
      if (effort <= MOST_EFFORT_FOR_LOSS) {
        // The end comes first: a game that can still be won needs no other probe.
        if (lost > end && spentOn(end) < effort) return { at: end, effort };
        if (lost - latest > 1) return { at: (latest + lost) >> 1, effort };
      }
      const nearest = Math.min(earliest, ...[...this.#spent.keys()].filter((at) => at > won + 1));
      if (nearest - won > 1 && spentOn((won + nearest) >> 1) < effort)
        return { at: (won + nearest) >> 1, effort };
      if (spentOn(won + 1) === Infinity) return undefined;
      if (spentOn(won + 1) < FRONT_EFFORT * effort) return { at: won + 1, effort: FRONT_EFFORT * effort };
    }
  }
}
