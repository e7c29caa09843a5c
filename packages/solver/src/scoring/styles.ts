import type { Rules } from '@napoleon-solitaire/engine';
import { weightTable } from './weight-table.ts';
import { makeWeights, type Weights } from './weights.ts';

/** Searching with every card in view, or advising without. */
export type Purpose = keyof typeof weightTable;
/** Kinds of game that call for different play. Each has its own weights. */
export type Style = keyof (typeof weightTable)[Purpose];

/** A style only orders a search, so any will do for a setting that is not asked about here. */
export function styleOf({ passes, spaces, build, runs, faceDown }: Rules): Style {
  // Klondike
  if (passes === 'unlimited') return 'unlimitedPasses';
  // Forty Thieves, and Josephine
  if (build === 'suit') return runs === 'none' ? 'inSuit' : 'inSuitWithRuns';
  // Napoleon's Shoulder
  if (spaces !== 'any') return 'restrictedSpaces';
  // Little Napoleon, and Diplomat
  return faceDown ? 'faceDown' : 'faceUp';
}

export function weightsFor(rules: Rules, purpose: Purpose): Weights {
  const fitted = weightTable[purpose][styleOf(rules)];
  // Scoring is faster when all the weights that it meets were made in the same way.
  return makeWeights((term) => fitted[term]);
}
