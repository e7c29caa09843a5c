// The pieces of a review that take time. What goes in and comes out is plain data, so any thread can do one.
import { type GameRecord, parseMove } from '@napoleon-solitaire/engine';
import type { SolveOptions } from '../options.ts';
import { Budget } from '../support/budget.ts';
import { runInSlices, type Task, untilAborted } from '../support/pacing.ts';
import { type Lesson, lessonOf } from './better-move.ts';
import { type Chart, chartGame } from './chart.ts';
import { decisionAt } from './decision.ts';
import { type Verdict, weighDecision } from './mistake.ts';
import { findWayBack } from './neighbours.ts';
import { type Bounds, probe } from './probe.ts';

interface AtMove {
  readonly game: GameRecord;
  readonly at: number;
}

interface Jobs {
  chart: { input: { readonly game: GameRecord }; output: Chart | undefined };
  probe: { input: AtMove & { readonly seed: number }; output: Bounds };
  /** `win` is a win from before the move, whose start is played out as a rival. */
  weigh: { input: AtMove & { readonly win?: readonly string[] }; output: Verdict };
  explain: { input: AtMove & { readonly win: readonly string[]; readonly proved: boolean }; output: Lesson };
}

export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Jobs[Name]['input'];
export type Output<Name extends JobName> = Jobs[Name]['output'];

const jobs: { [Name in JobName]: (input: Input<Name>, budget: Budget) => Task<Output<Name>> } = {
  chart: ({ game }, budget) => chartGame(game, budget),
  probe: ({ game, at, seed }, budget) => probe(game, at, seed, budget),
  *weigh({ game, at, win = [] }, budget) {
    const decision = decisionAt(game, at);
    const move = decision.played[0]!;
    if (findWayBack(game.rules, decision.state, move)) return {};
    return yield* weighDecision(decision, [move], win.map(parseMove), budget);
  },
  explain: ({ game, at, win, proved }, budget) =>
    lessonOf(decisionAt(game, at), win.map(parseMove), proved, budget),
};

/** Does a job on this thread. Its last report of progress has all that it spent. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  options: SolveOptions,
): Promise<Output<Name> | undefined> {
  const budget = new Budget(options);
  const report = (): void => options.onProgress?.(budget.progress);
  const output = await runInSlices(untilAborted(jobs[name](input, budget), options.signal), report);
  report();
  return output;
}
