import { type GameRecord, MAX_MOVES } from '@napoleon-solitaire/engine';
import type { SolveResult } from './answers.ts';
import { decide } from './decide.ts';
import { checkOptions, type SolveOptions } from './options.ts';
import { Budget } from './support/budget.ts';
import { runInSlices } from './support/pacing.ts';

/** Looks at every card, hidden ones too, and tells whether the game can still be won. */
export async function solve(game: GameRecord, options?: SolveOptions): Promise<SolveResult> {
  options ??= {};
  checkOptions(options);
  const { onProgress } = options;
  const budget = new Budget(options);
  const task = decide(game.rules, game.state, MAX_MOVES - game.moves.length, budget);
  const result = await runInSlices(task, () => onProgress?.(budget.progress));
  return budget.isAborted ? { verdict: 'unknown' } : result;
}
