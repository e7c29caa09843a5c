import { type Attributes, readGame, readTags, writeTag } from 'napoleon-solitaire/text';

/** Throws unless the engine can set up the game that a tag describes. */
export function checkAttributes(attributes: Attributes): void {
  const { fault } = readGame(attributes);
  if (fault) throw new Error(`The example ${writeTag(attributes)} is wrong. ${fault.message}`);
}

/** Checks every `<napoleon-solitaire>` tag in a piece of example HTML. */
export const checkTagsIn = (html: string): void => readTags(html).forEach(checkAttributes);
