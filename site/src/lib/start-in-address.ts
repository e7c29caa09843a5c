import type { Snapshot } from 'napoleon-solitaire';
import { dailyDeal } from 'napoleon-solitaire/engine';
import { type Attributes, pickAttributes } from './attributes.ts';

/**
 * The `deal`, `position` and `moves` that an address should have, given the link that it has and the start of the game
 * on the table. None at all stands for the player's own saved game.
 */
export function startInAddress(link: Attributes, shown: Snapshot['start']): Attributes {
  const named = pickAttributes(link, ['deal', 'position', 'moves']);
  const sameCards = link.position
    ? link.position === shown.position
    : link.deal === shown.deal && !shown.position;
  if (sameCards && (link.moves ?? '') === shown.moves.join(' ')) return named;
  if (!shown.daily) return link.deal === 'winnable' ? named : {};
  if (shown.daily !== dailyDeal()) return { deal: shown.deal };
  return { deal: shown.winnable ? 'daily-winnable' : 'daily' };
}
