// `napoleon-solitaire/text`: tags and links, for a page that makes or reads its own. It needs no DOM.
export { gameNameWords } from '@napoleon-solitaire/engine';
export { type Address, readAddress, writeFragment } from './core/text/address.ts';
export {
  type Attributes,
  type Fault,
  gameAttributeNames,
  gameAttributes,
  readGame,
} from './core/text/game.ts';
export { escapeHtml, readTags, writeTag } from './core/text/tag.ts';
