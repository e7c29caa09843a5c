// Which of the player's games a tag, a link, a number or a date stands for.
import { sameLine, sameStart, type Start } from '../game/start.ts';
import { type GameRecord, isBegun } from '../storage/game-record.ts';
import { movesDone } from '../storage/saves.ts';

/** A start that has been asked for, and that the player may have a game of. */
export interface Wanted {
  readonly start: Start;
  /** `day`: the player's daily, however it was begun. `link`: a game begun at this very link. `position`: neither. */
  readonly leadsTo: 'day' | 'link' | 'position';
}

/** A daily is known by its date, since a list of deals may repeat. */
function hasCardsOf({ daily, winnable, position, deal }: Start, game: GameRecord): boolean {
  if (daily) return game.daily === daily && !game.winnable === !winnable;
  return game.position === position && (!!position || game.deal === deal);
}

/** The player's games of the same cards. Those in progress come first, and then the latest. */
export const gamesOf = (start: Start, games: readonly GameRecord[]): GameRecord[] =>
  games
    .filter((game) => game.save && !game.save.practice && hasCardsOf(start, game))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.revision - a.revision);

const rankOf = (game: GameRecord): number => (!isBegun(game) ? 2 : game.result.outcome === 'playing' ? 0 : 1);

/** Whether to show this game of the same cards at once. Any other is only offered, beside the position that was asked for. */
export function isMeant({ start, leadsTo }: Wanted, { save, linked }: GameRecord): boolean {
  if (start.moves.length && sameLine(start.moves, movesDone(save!))) return true;
  return leadsTo === 'day' || (leadsTo === 'link' && !!linked && sameStart(start, save!.start));
}
