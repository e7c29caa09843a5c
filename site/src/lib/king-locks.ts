import { createGame } from 'napoleon-solitaire/engine';
import { solve } from 'napoleon-solitaire/solver';

/**
 * How many of the first deals of Napoleon's Shoulder are lost from the start to a King lock: a King that can
 * never move, because it covers a card that must reach the foundations before it can.
 */
export async function countKingLocks(deals: number): Promise<number> {
  let locked = 0;
  for (let deal = 1; deal <= deals; deal++) {
    // The solver looks for the lock before it searches, so the smallest search will do.
    const result = await solve(createGame({ variant: 'napoleons-shoulder', deal }), { nodeLimit: 1 });
    if (result.verdict === 'unwinnable' && result.code.startsWith('lost-king-')) locked++;
  }
  return locked;
}
