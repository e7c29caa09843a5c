import { type Params, settings, type SolitaireError } from '@napoleon-solitaire/engine';
import type { MessageKey } from './messages.ts';

/** A sentence that follows an error's reason, and names another attribute that would mend it. */
interface Remedy {
  readonly key: MessageKey;
  readonly params?: Params;
}

function setTo(attribute: 'columns' | 'decks', value: number): Remedy | undefined {
  const isAllowed = value >= 1 && value <= settings[attribute].max!;
  return isAllowed ? { key: 'or-set-attribute', params: { attribute, value } } : undefined;
}

export function remedyFor({ code, params, place: { option } }: SolitaireError): Remedy | undefined {
  if (option === 'mode' && /puzzle|problem|quiz|solution/i.test(String(params.value)))
    return { key: 'or-give-solution' };
  if (option !== 'position') return undefined;
  if (code === 'column-count') return setTo('columns', Number(params.count));
  if (code === 'missing-cards') return setTo('decks', Number(params.decks));
  if (code === 'extra-card' || code === 'foundation-count') return setTo('decks', Number(params.limit) + 1);
  return undefined;
}
