import { formatPile, parsePile } from '@napoleon-solitaire/engine';
import type { Spot } from '../../core/game/spot.ts';

/** The id of a card's node, or of its pile's when there is no card to name. */
export const nodeId = ({ pile, index }: Spot): string => `at_${formatPile(pile)}_${index}`;

/** The card or pile that a node is part of, if any. */
export function spotOfNode(node: Element): Spot | undefined {
  const [, pile, index] = node.closest('[id^=at_]')?.id.split('_') ?? [];
  return pile ? { pile: parsePile(pile), index: Number(index) } : undefined;
}
