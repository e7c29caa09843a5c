import type { Rules, State } from '@napoleon-solitaire/engine';
import type { LooseJudge } from '../proofs/loose-judge.ts';
import { Search, type SearchOptions } from './search.ts';

/** The steps that the judge may take over one position. */
const PATIENCE = 200;
/** Added to the cost of a position that the judge left undecided, so that known loose wins are tried first. */
const DOUBT_PRICE = 3000;
/** Added to a position's cost, and more for each earlier one that is the same position in the loose game. */
const REPEAT_PRICE = 50;

/**
 * A search of the real game that goes no further from a position which is lost in the loose game. In a tight
 * position nearly every move is, so what is left is a narrow way to a win, or is soon ruled out.
 */
export class WarySearch extends Search {
  readonly #judge: LooseJudge;
  /** How many nodes have been expanded for each loose position. The index is the low bits of its number. */
  readonly #repeats = new Uint16Array(2 ** 16);
  #waited = 0;

  constructor(rules: Rules, state: State, options: SearchOptions, judge: LooseJudge) {
    super(rules, state, options);
    this.#judge = judge;
  }

  override get bytes(): number {
    return super.bytes + this.#judge.bytes;
  }

  /** Takes one step, which may be the judge's and reach no new node. */
  override advance(): boolean {
    const judge = this.#judge;
    if (this.reached) {
      if (judge.isBusy && this.#waited++ < PATIENCE) {
        judge.advance();
        return true;
      }
      if (judge.hasFoundLoss) this.abandonNode();
      else this.expandNode(this.#surcharge());
    }
    if (!super.advance()) return false;
    judge.ask(this.position);
    this.#waited = 0;
    return true;
  }

  #surcharge(): number {
    const { image, isBusy } = this.#judge;
    const repeats = this.#repeats[image & (this.#repeats.length - 1)]!++;
    return REPEAT_PRICE * Math.sqrt(repeats) + (isBusy ? DOUBT_PRICE : 0);
  }
}
