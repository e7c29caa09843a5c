import {
  applyMove,
  formatMove,
  type GameRecord,
  MAX_MOVES,
  type Move,
  parseMove,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import type { Review } from './answers.ts';
import { checkOptions, type SolveOptions } from './options.ts';
import { startWithPurpose } from './review/better-move.ts';
import { findLosingMove } from './review/losing-move.ts';
import { measureLuck } from './review/luck.ts';
import { Budget } from './support/budget.ts';
import { runInSlices, type Task } from './support/pacing.ts';

const DEFAULT_TIME_LIMIT = 10_000;

function* examine(rules: Rules, start: State, played: readonly Move[], budget: Budget): Task<Review> {
  const states = [start];
  for (const move of played) {
    states.push(applyMove(rules, states.at(-1)!, move));
    yield;
  }
  const found = yield* findLosingMove(rules, states, played, budget);
  const { lastWinnable: at, firstLost, moves } = found;
  if (at === undefined || firstLost !== at + 1) return found;
  const state = states[at]!;
  const line = yield* startWithPurpose(rules, state, moves!.map(parseMove), MAX_MOVES - at, budget);
  const luck = yield* measureLuck(rules, state, state.pass > start.pass, [played[at]!, line[0]!], budget);
  return { ...found, moves: line.map(formatMove), ...(luck && { luck }) };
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
