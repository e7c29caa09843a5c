import type { Rules, State } from '@napoleon-solitaire/engine';
import { ExactMoves } from '../moves/exact-moves.ts';
import { ONE_DRAW, type PackedMove } from '../position/packed-move.ts';
import type { Weights } from '../scoring/weights.ts';
import { Search } from '../search/search.ts';
import type { Effort } from './effort.ts';

/** Setting up a search takes about as long as trying so many positions. */
const SETUP_COST = 400;

/** The work of the step that a search is taking. A step never pauses, so all searches can share this. */
let work = 0;

/** Counts each position that is tried, each draw on the way to it, and each look through the stock. */
class CountedMoves extends ExactMoves {
  override list(withDraws: boolean): number {
    const { rules, undealt } = this.position;
    if (withDraws && rules.passes === 'unlimited') work += undealt;
    return super.list(withDraws);
  }

  override play(move: PackedMove): void {
    work += 1 + Math.floor(move / ONE_DRAW);
    super.play(move);
  }
}

/** A search that pays for its work. A count of nodes would not do: some have a hundred times the moves of others. */
export class ChargedSearch extends Search {
  readonly #effort: Effort;

  constructor(
    rules: Rules,
    state: State,
    options: { readonly weights: Weights; readonly draws: boolean; readonly staged: boolean },
    effort: Effort,
  ) {
    super(rules, state, { ...options, generator: CountedMoves });
    this.#effort = effort;
    effort.spend(SETUP_COST);
  }

  override advance(): boolean {
    work = 0;
    const hasAdvanced = super.advance();
    this.#effort.spend(work);
    return hasAdvanced;
  }
}
