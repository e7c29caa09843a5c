import { createGame, randomDeal, type Rules } from '@napoleon-solitaire/engine';
import type { SolverClient } from '../../worker/solver-client.ts';

const DEAL_SEARCH_MS = 4000;
/** Most winnable deals are won at once, so another deal is a better bet than a longer search. */
const TIME_PER_DEAL_MS = 500;

/** A deal with a known win, trying `first` before random ones. Undefined if none turns up in time. */
export async function findWinnableDeal(
  solver: SolverClient,
  rules: Rules,
  first: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const until = performance.now() + DEAL_SEARCH_MS;
  for (let deal = first ?? randomDeal(); !signal.aborted && performance.now() < until; deal = randomDeal()) {
    const { verdict } = await solver.solve(createGame({ ...rules, deal }), {
      timeLimit: TIME_PER_DEAL_MS,
      signal,
    });
    if (verdict === 'winnable') return deal;
  }
  return undefined;
}
