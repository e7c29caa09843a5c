import { hiddenCount, isWon, type Rules, type State } from '@napoleon-solitaire/engine';
import { bestInSight } from '../hints/best-position.ts';
import { Effort } from '../hints/effort.ts';
import { guesses, missingCards } from '../hints/guess.ts';
import { searchForWin } from '../hints/sampling.ts';
import { playLine } from '../lines/replay.ts';
import { findKingLock } from '../proofs/king-lock.ts';
import { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { featuresOf } from './features.ts';

/** How far to look for a better position, before judging by its looks. */
const PATIENCE = 200;
/** What may be spent on an ending in which every card is known. The hints spend more on the same search. */
const ENDING_EFFORT = 12_000;

/** 0 or 1, where that is quick to tell. */
export function* sureChance(rules: Rules, seen: State): Task<0 | 1 | undefined> {
  if (isWon(seen)) return 1;
  if (missingCards(rules, seen).length) {
    // With the columns in view, the order of the stock makes no difference to the King lock.
    const isLocked =
      !hiddenCount(seen) && (yield* findKingLock(rules, guesses(rules, seen, 1)[0]!, new Budget({})));
    return isLocked ? 0 : undefined;
  }
  const found = yield* searchForWin(rules, seen, new Effort(ENDING_EFFORT));
  return found === 'unknown' ? undefined : found === 'lost' ? 0 : 1;
}

/** The features of the best position in sight. A position is as good as what can be made of it. */
export function* outlook(rules: Rules, seen: State): Task<number[]> {
  return featuresOf(rules, playLine(rules, seen, yield* bestInSight(rules, seen, PATIENCE)));
}
