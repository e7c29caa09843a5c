import { createGame, randomDeal, type Rules } from '@napoleon-solitaire/engine';
import type { SolverClient } from '../../worker/solver-client.ts';
import type { AdvisorCollaborators } from './collaborators.ts';

const DEAL_SEARCH_MS = 4000;
/** Most winnable deals are won at once, so another deal is a better bet than a longer search. */
const TIME_PER_DEAL_MS = 500;

/** A deal with a known win, trying `first` before random ones. Undefined if none turns up in time. */
async function findWinnableDeal(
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

/** Finds the deal that the dealer is waiting for, and has it dealt. Failing that, any deal, with a warning. */
export async function dealWinnable(
  { config, controller, dealer }: AdvisorCollaborators,
  solver: SolverClient,
  signal: AbortSignal,
): Promise<void> {
  const { rules, first } = dealer.pendingDeal!;
  const deal = await findWinnableDeal(solver, rules, first, signal);
  if (signal.aborted) return;
  if (deal) return dealer.dealFound(deal, true);
  const text = config.words.say('no-winnable-deal');
  controller.remarkAfter(() => dealer.dealFound(randomDeal(), false), { text, tone: 'bad' });
}
