import type { SessionView } from '../game/session.ts';
import { beginsWith, leadsInto } from '../game/start.ts';

/** The game on a table. */
export interface OnTable {
  readonly session: SessionView;
  /** The revision that the table last read or wrote, or that the player has agreed to replace. */
  readonly base?: string;
  /** Whether the table has changed since. */
  readonly changed: boolean;
  /** Whether the game is one that a link or an attribute names, and the player has yet to touch it. */
  readonly onlyLooking: boolean;
}

/** The game in the place where that one is saved. */
export interface InStorage {
  readonly revision: string;
  readonly session: SessionView;
}

/** `write`: the table may save. `adopt`: it must show the stored game. `ask`: the player must choose. */
export type Decision = 'write' | 'adopt' | 'ask';

/** What to do when a table and its save differ. The stored game is preferred, unless that would lose moves. */
export function decideSave(mine: OnTable, stored: InStorage | undefined): Decision {
  if (!stored || stored.revision === mine.base) return 'write';
  if (!mine.changed) return 'adopt';

  const [ours, theirs] = [mine.session, stored.session];
  if (mine.onlyLooking && leadsInto(ours.start, theirs)) return 'adopt';
  if (ours.scorecard.id === theirs.scorecard.id) {
    // One game, played on in two places. Where one line holds all of the other, nothing is lost by keeping it.
    if (beginsWith(theirs.line, ours.line)) return 'adopt';
    if (beginsWith(ours.line, theirs.line)) return 'write';
  }
  return theirs.inProgress ? 'ask' : 'write';
}
