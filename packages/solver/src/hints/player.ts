import type { Rules } from '@napoleon-solitaire/engine';
import { weightsFor } from '../scoring/styles.ts';
import type { Weights } from '../scoring/weights.ts';

/** A way of playing without seeing the hidden cards. */
export interface HintPlayer {
  readonly weights: Weights;
  /** How many more positions to look at after finding a new best. */
  readonly patience: number;
  /** The same, where no draw is left to fall back on. */
  readonly lastPatience: number;
  /** With fewer unseen cards than this, plans are checked by the solver. Left out, they never are. */
  readonly solvesBelow?: number;
}

/** The player whose moves are the hints. */
export const playerFor = (rules: Rules): HintPlayer => ({
  weights: weightsFor(rules, 'suggest'),
  patience: 300,
  lastPatience: 5000,
  solvesBelow: 13,
});
