import { mainGames } from '../../lib/family.ts';
import { type Imported, recall, remember } from '../remembered.ts';

/** A win is `flawless` if it came with no losing move and no help. */
export type Result = 'solved' | 'flawless';

// A key for each puzzle, so that two tabs cannot overwrite each other's progress.
const keyOf = (game: string, deal: number): string => `puzzle:${game}:${deal}`;
const helpKeyOf = (game: string, deal: number): string => `puzzle-help:${game}:${deal}`;

export const resultOf = (game: string, deal: number): Result | undefined =>
  (['flawless', 'solved'] as const).find((result) => result === recall(keyOf(game, deal)));

/** A better result is never replaced. */
export function recordResult(game: string, deal: number, result: Result): void {
  if (resultOf(game, deal) !== 'flawless') remember(keyOf(game, deal), result);
}

/** Stored, so that a player who has seen the answer cannot reload and earn a star. */
export const recordHelp = (game: string, deal: number): void => remember(helpKeyOf(game, deal), 'seen');

export const hadHelp = (game: string, deal: number): boolean => !!recall(helpKeyOf(game, deal));

export const solvedCount = (game: string, deals: readonly number[]): number =>
  deals.filter((deal) => resultOf(game, deal)).length;

/** Adds an export's results, and the help that was seen there. */
export function mergePuzzles(imported: Imported): void {
  for (const [name, value] of imported) {
    const [, isHelp, game = '', deal] = /^puzzle(-help)?:([a-z-]+):(\d{1,15})$/.exec(name) ?? [];
    if (!mainGames.some(({ id }) => id === game)) continue;
    if (isHelp && value === 'seen') recordHelp(game, Number(deal));
    if (!isHelp && (value === 'solved' || value === 'flawless')) recordResult(game, Number(deal), value);
  }
}
