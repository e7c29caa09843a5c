/**
 * Each entry in the browser's history notes which game was on its table. The address alone cannot say: without a
 * link it stands for the game last played in any tab, and a link to today's deal means another game after midnight.
 */
import type { Snapshot } from 'napoleon-solitaire';
import type { Table } from './tables.ts';

interface NotedGame {
  readonly id: string;
  readonly isDaily: boolean;
  /** The table keeps no game without a move once it has left it, so the entry does. */
  readonly untouched?: Snapshot;
}

/** Whether this page has been at the entry, as against one that a click has just made. */
export const isVisited = (): boolean => !!history.state;

export const notedGame = (): NotedGame | undefined => history.state?.game;

export function stateFor(shown?: Snapshot): { readonly game?: NotedGame } {
  if (!shown) return {};
  const untouched = shown.stage === 'fresh' ? shown : undefined;
  return { game: { id: shown.id, isDaily: !!shown.start.daily, untouched } };
}

/**
 * Puts a noted game back on the table. A page that loads goes back only to a game in progress, since the player
 * may have moved on from any other elsewhere. `isStep` is for Back and Forward within the page.
 */
export async function returnTo(
  table: Table,
  { id, untouched }: NotedGame,
  isStep: boolean,
  signal: AbortSignal,
): Promise<void> {
  if (table.snapshot()?.id === id) return;
  try {
    const outcome = (await table.history()).find((game) => game.id === id)?.outcome;
    if (signal.aborted || table.snapshot()?.id === id) return;
    if (outcome === 'playing' || (isStep && outcome === 'won')) await table.openGame(id);
    else if (isStep && !outcome && untouched) table.restore(untouched);
  } catch (error) {
    // Storage is failing, or has lost the game's moves. The game that the address gives will do.
    if (!(error instanceof Error && 'code' in error)) throw error;
  }
}
