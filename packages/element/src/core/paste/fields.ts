import { nameKey, nearestName, SolitaireError } from '@napoleon-solitaire/engine';
import { attributeNames } from '../config/attributes.ts';
import { gameOptionNames } from '../config/setup.ts';

/** What a paste says of a game, by option name. The values are not yet checked. */
export type Fields = Record<string, string>;

export const optionNamed = (name: string): string | undefined =>
  gameOptionNames.find((known) => nameKey(known) === nameKey(name));

/** Whether a word has the shape of a move between piles. It need not be a whole one. */
export const looksLikeTransfer = (word: string): boolean =>
  /^(\d\d?|w|f\w{2,3})-(\d\d?|f)?(x\d+)?$/i.test(word);

export const unknownName = (name: string): SolitaireError =>
  new SolitaireError('unknown-option', { value: name.slice(0, 40), allowed: gameOptionNames.join(', ') });

/** Whether a name that is not ours was meant to be. Passing over it would open a different game without a word. */
export function isMisspelt(name: string): boolean {
  if (attributeNames.some((known) => nameKey(known) === nameKey(name))) return false;
  return nearestName(name, gameOptionNames).distance <= (name.length > 5 ? 2 : 1);
}

/** Keeps the pairs that describe a game, and passes over the rest, such as a tag's `class` or a link's tracking code. */
export function gameFields(pairs: Iterable<readonly [string, string]>): Fields {
  const fields: Fields = {};
  for (const [name, value] of pairs) {
    const option = optionNamed(name);
    if (option) fields[option] = value;
    else if (isMisspelt(name) || looksLikeTransfer(name)) throw unknownName(name);
  }
  return fields;
}
