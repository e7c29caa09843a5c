// Tags, both ways. `DOMParser` cannot read them for us: it throws on a page that requires Trusted Types,
// it does not know JSX, and it passes over a tag that is cut short.
import { SolitaireError } from '@napoleon-solitaire/engine';
import type { Attributes } from './game.ts';
import type { Pair } from './names.ts';

const TAG_START = /<\s?napoleon-solitaire(?![\w.-])/i;

/** A name, then perhaps a value: in double quotes, in single ones, in the braces of JSX, or bare. */
const ATTRIBUTE =
  /\s*([^\s=<>"'/]+)(?:\s*=\s*(?:"([^"]*)"|'(.*?)'(?=[\s/>])|\{\{?["'`]?([^{}]*?)["'`]?\}\}?|([^\s"'>]+?)(?=\s|\/?>)))?/gsy;

const MARKUP_ENTITIES = new Map([
  ['&', 'amp'],
  ['"', 'quot'],
  ['<', 'lt'],
  ['>', 'gt'],
]);

/** Markup's own characters, and the others that can stand in a card, a move or a game's name. */
const CHARACTERS = new Map([
  ...[...MARKUP_ENTITIES].map(([character, name]) => [name, character] as const),
  ...Object.entries({ spades: '♠', hearts: '♥', diams: '♦', clubs: '♣' }),
  ...Object.entries({ apos: "'", lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”' }),
  ...Object.entries({ nbsp: '\u00a0', ndash: '–', mdash: '—', hellip: '…', times: '×', eacute: 'é' }),
]);

/**
 * Text as HTML in printable ASCII, so that no charset garbles it and no line break ends a Markdown paragraph.
 * It also breaks up `{{` and `{%`, which Hugo and Jekyll would act on.
 */
export const escapeHtml = (text: string): string =>
  text.replace(/[&"<>]|[^ -~]|\{(?=[{%])/gu, (character) => {
    return `&${MARKUP_ENTITIES.get(character) ?? `#${character.codePointAt(0)}`};`;
  });

export const unescapeHtml = (text: string): string =>
  text.replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]+));/gi, (entity, number?: string, name?: string) => {
    if (name) return CHARACTERS.get(name.toLowerCase()) ?? entity;
    const code = Number(`0${number}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });

/** An empty element that means the same in HTML, in Markdown and in MDX. It is one line, which Markdown never splits. */
export function writeTag(attributes: Attributes, tagName = 'napoleon-solitaire'): string {
  const parts = Object.entries(attributes).map(([given, value]) => {
    // MDX hands `style` to React, which refuses text there. In capitals it is passed on, and HTML does not mind.
    const name = given === 'style' ? 'STYLE' : given;
    return value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`;
  });
  return `<${tagName}${parts.join('')}></${tagName}>`;
}

/** What follows the name of each `<napoleon-solitaire>` tag, up to the next. */
export const findTags = (html: string): string[] => html.split(TAG_START).slice(1);

/** The attributes of a tag that `findTags` has found, as they are written. Throws if the tag does not end. */
export function pairsOfTag(afterName: string): Pair[] {
  const attributes = [...afterName.matchAll(ATTRIBUTE)];
  const rest = afterName.slice(attributes.reduce((length, [whole]) => length + whole.length, 0));
  if (!/^\s*\/?>/.test(rest)) throw new SolitaireError('cut-short');
  return attributes.map(([, name, ...values]) => [name!, values.join('')]);
}

/** The attributes of each `<napoleon-solitaire>` tag in some HTML. */
export const readTags = (html: string): Attributes[] =>
  findTags(html).map((tag) =>
    Object.fromEntries(pairsOfTag(tag).map(([name, value]) => [name.toLowerCase(), unescapeHtml(value)])),
  );
