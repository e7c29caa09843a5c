import type { GameView } from 'napoleon-solitaire/engine';
import type { SolveResult } from 'napoleon-solitaire/solver';
import { winsNaturally } from '../../lib/puzzles/natural-play.ts';

/** How a player stands after a move. The trap is past once natural play wins, which needs no verdict to tell. */
export function standingInWords(
  { rules, state }: GameView,
  unseen: string,
  verdict: SolveResult['verdict'] = 'unknown',
): string {
  if (winsNaturally(rules, state)) return 'Right. You are past the trap, and the obvious moves now win.';
  return {
    winnable: `Good so far, with more to find. ${unseen}`,
    unwinnable: 'That way loses. Undo, and try another.',
    unknown: `Win from here. ${unseen}`,
  }[verdict];
}
