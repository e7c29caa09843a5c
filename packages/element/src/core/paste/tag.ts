import { SolitaireError, variants } from '@napoleon-solitaire/engine';
import { type Fields, gameFields } from './fields.ts';

const TAG_START = /<\s?napoleon-solitaire(?![\w.-])/i;

/** A name, then perhaps a value: in double quotes, in single ones, in the braces of JSX, or bare. */
const ATTRIBUTE =
  /\s*([^\s=<>"'/]+)(?:\s*=\s*(?:"(.*?)"|'(.*?)'(?=[\s/>])|\{+["'`]?(.*?)["'`]?\}+|([^\s"'>]+?)(?=\s|\/?>)))?/gy;

/** Undoes what word processors and string literals do to quotes. */
const straightenQuotes = (text: string): string =>
  text
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/\\(?=["'])/g, '');

/** The fields of the first `<napoleon-solitaire>` tag in the text, if there is one. */
export function fieldsOfTag(text: string): Fields | undefined {
  const [, afterName] = straightenQuotes(text).split(TAG_START);
  if (afterName === undefined) return undefined;
  const attributes = [...afterName.matchAll(ATTRIBUTE)];
  const rest = afterName.slice(attributes.reduce((length, [whole]) => length + whole.length, 0));
  if (!/^\s*\/?>/.test(rest)) throw new SolitaireError('cut-short');
  const pairs = attributes.map(([, name, ...values]) => [name!, values.join('')] as const);
  // A tag that names no game is the default one, whatever table it is pasted into.
  return { variant: variants[0]!.id, ...gameFields(pairs) };
}
