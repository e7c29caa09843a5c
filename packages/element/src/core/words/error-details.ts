// Some values in an error are English phrases. The error also carries their parts, from which they are made again here.
import { type Params, SolitaireError } from '@napoleon-solitaire/engine';
import { BadFieldError } from '../storage/fields.ts';
import type { MessageKey } from './messages.ts';

interface Speaker {
  say(key: MessageKey, params?: Params): string;
  error(error: SolitaireError): string;
}

function allowedValues(words: Speaker, { min, max, choices }: Params): string | undefined {
  const numbers = min === undefined ? [] : [words.say(max ? 'allowed-range' : 'allowed-from', { min, max })];
  const others = [...numbers, ...(choices ? String(choices).split(' ') : [])];
  const last = others.pop();
  return others.length ? words.say('allowed-or', { others: others.join(', '), last }) : last;
}

/** What lay behind a damaged record, if it is something that we have words for. */
export function causeInWords(words: Speaker, error: unknown): string | undefined {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof SolitaireError) return words.error(cause);
  if (cause instanceof BadFieldError) return words.say('bad-field', { field: cause.field });
  return cause ? causeInWords(words, cause) : undefined;
}

/** The error's `allowed`, `place` and `reason`, in the given wording. */
export function errorDetails(words: Speaker, error: SolitaireError): Params {
  const { params } = error;
  const { allowed, place, reason, section, column } = params;
  const needsNumber = error.code === 'bad-value' && error.place.option === 'deal';
  const pile = column ? words.say('place-column', { number: column }) : undefined;
  return {
    allowed: needsNumber ? words.say('allowed-with-position') : (allowedValues(words, params) ?? allowed),
    place: section ? words.say(`section-${section}` as MessageKey) : (pile ?? place),
    reason: causeInWords(words, error) ?? reason,
  };
}
