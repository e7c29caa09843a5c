import {
  applyMove,
  type GameRecord,
  type Move,
  parseMove,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import { checkOptions, type SolveOptions } from './options.ts';
import type { Review } from './review/answer.ts';
import { measureLuck } from './review/luck.ts';
import { findLosingMove } from './review/turning-point.ts';
import { Budget } from './support/budget.ts';
import { runInSlices, type Task } from './support/pacing.ts';

const DEFAULT_TIME_LIMIT = 10_000;

function* examine(rules: Rules, start: State, played: readonly Move[], budget: Budget): Task<Review> {
  const states = [start];
  for (const move of played) {
    states.push(applyMove(rules, states.at(-1)!, move));
    yield;
  }
  const found = yield* findLosingMove(rules, states, budget);
  const { lastWinnable, firstLost, moves } = found;
  if (lastWinnable === undefined || firstLost !== lastWinnable + 1) return found;
  const state = states[lastWinnable]!;
  const pair = [played[lastWinnable]!, parseMove(moves![0]!)] as const;
  const luck = yield* measureLuck(rules, state, state.pass > start.pass, pair, budget);
  return luck ? { ...found, luck } : found;
}

/** Looks at every card, and finds the move that lost the game, or the narrowest stretch that holds it. */
export async function review(game: GameRecord, options?: SolveOptions): Promise<Review> {
  options ??= {};
  checkOptions(options);
  const { onProgress } = options;
  const budget = new Budget(options, DEFAULT_TIME_LIMIT);
  const task = examine(game.rules, game.startState, game.moves.map(parseMove), budget);
  const result = await runInSlices(task, () => onProgress?.(budget.progress));
  return budget.isAborted ? {} : result;
}
