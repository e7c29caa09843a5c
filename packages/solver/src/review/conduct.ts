// Shares a review out among some workers. It does no searching itself, so it can run on a page's main thread.
import type { GameRecord } from '@napoleon-solitaire/engine';
import type { Mistake, Review } from '../answers.ts';
import { checkOptions, type SolveOptions } from '../options.ts';
import { Budget } from '../support/budget.ts';
import { LosingMoveSearch } from './losing-move.ts';
import type { Verdict } from './mistake.ts';
import { Stage, type Worker } from './stage.ts';

export type { Worker };

const DEFAULT_TIME_LIMIT = 10_000;
/** Of what is left when a stage begins, the share that it may spend. */
const SHARES = { firstLook: 0.2, chart: 0.6, mistakes: 0.25, losingMove: 0.88, lesson: 0.4 };
const MOST_MISTAKES = 3;
const MOST_BAD_CARDS = 3;
const MOST_SUSPECTS = 8;

/** A live game has getters, which a message would lose, and may be played on before it is read. */
export const recordOf = ({ rules, startState, moves, state }: GameRecord): GameRecord => ({
  rules,
  startState,
  moves: [...moves],
  state,
});

/** With no chart to go by, the moves that led up to the end of the last known win. */
const movesBefore = (at = 0): number[] =>
  Array.from({ length: Math.min(at, MOST_SUSPECTS) }, (_, back) => at - 1 - back);

export async function conductReview(
  record: GameRecord,
  options: SolveOptions,
  workers: readonly Worker[],
): Promise<Review> {
  checkOptions(options);
  const { signal, onProgress } = options;
  const game = recordOf(record);
  const budget = new Budget(options, DEFAULT_TIME_LIMIT);
  const charge = (nodes: number): void => {
    budget.nodes += nodes;
    onProgress?.(budget.progress);
  };
  const stages = (share: number): Stage[] => {
    const part = new Budget({ ...budget.limits(share), signal });
    return workers.map((worker) => new Stage(worker, part, signal, charge));
  };
  const search = new LosingMoveSearch(game);
  const narrow = (share: number): Promise<unknown> =>
    Promise.all(stages(share).map((stage) => search.work(stage)));
  const verdicts = new Map<number, Verdict>();
  const mistakes = (): Mistake[] => [...verdicts.values()].flatMap(({ mistake }) => mistake ?? []);

  await narrow(SHARES.firstLook);
  const { output: chart } = await stages(SHARES.chart)[0]!.run('chart', { game });
  search.chances = chart?.chances ?? [];
  const lastKnown = search.bounds.lastWinnable === game.moves.length ? 0 : search.bounds.lastWinnable;
  const suspects = chart?.suspects.slice(0, MOST_SUSPECTS) ?? movesBefore(lastKnown);
  await Promise.all(
    stages(SHARES.mistakes).map(async (stage) => {
      for (
        let at;
        !stage.isOver && mistakes().length < MOST_MISTAKES && (at = suspects.shift()) !== undefined;
      )
        verdicts.set(at, (await stage.run('weigh', { game, at })).output ?? {});
    }),
  );
  await narrow(SHARES.losingMove);
  // With no win found there is no move to explain, and no time need be kept for that.
  if (!search.bounds.moves) await narrow(1);

  const { lastWinnable: at, firstLost = Infinity, moves: win } = search.bounds;
  // Once a game is lost, no card can be bad luck.
  const badLuck = chart?.badLuck.filter((card) => card.at < firstLost).slice(0, MOST_BAD_CARDS);
  const review: Review = { ...search.bounds, ...(chart && { chances: chart.chances, badLuck }) };
  if (at !== undefined && win && at < game.moves.length) {
    const proved = firstLost === at + 1;
    const { output } = await stages(SHARES.lesson)[0]!.run('explain', { game, at, win, proved });
    const { mistake, ...lesson } = output ?? {};
    if (mistake) verdicts.set(at, { mistake });
    if (!verdicts.get(at)?.mistake)
      verdicts.set(at, (await stages(1)[0]!.run('weigh', { game, at, win: output?.moves })).output ?? {});
    const { luck } = verdicts.get(at)!;
    Object.assign(review, { turningPoint: { at, proved } }, lesson, luck && { luck });
  }
  const costliest = mistakes().sort((a, b) => b.cost - a.cost);
  // The turning point keeps its place, or it would pass for bad luck.
  const kept = costliest
    .toSorted((a, b) => Number(b.at === at) - Number(a.at === at))
    .slice(0, MOST_MISTAKES);
  return budget.isAborted
    ? {}
    : { ...review, mistakes: costliest.filter((mistake) => kept.includes(mistake)) };
}
