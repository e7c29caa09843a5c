import { createGame } from 'napoleon-solitaire/engine';
import { type Attributes, dealKeyword, gameAttributeNames, pickAttributes } from './attributes.ts';

const TAG = /<napoleon-solitaire((?:"[^"]*"|'[^']*'|[^>"'])*)>/g;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** Throws unless the engine can set up the game that a tag describes. */
export function checkAttributes(attributes: Attributes): void {
  const { deal, ...rest } = pickAttributes(attributes, gameAttributeNames);
  const isKeyword = dealKeyword(deal) && !rest.position;
  createGame({ ...rest, deal: isKeyword ? undefined : deal });
}

/** Checks every `<napoleon-solitaire>` tag in a piece of example HTML. */
export function checkTagsIn(html: string): void {
  for (const [tag, inside] of html.matchAll(TAG)) {
    const pairs = [...inside!.matchAll(ATTRIBUTE)].map(([, name, ...values]) => [name, values.join('')]);
    try {
      checkAttributes(Object.fromEntries(pairs));
    } catch (error) {
      throw new Error(`The example ${tag} is wrong. ${(error as Error).message}`, { cause: error });
    }
  }
}
