import type { Attributes } from './attributes.ts';

const LINE_LENGTH = 72;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escape = (text: string): string => text.replace(/[&"<>]/g, (character) => ENTITIES[character]!);

/** The element's tag as HTML to paste, with its values escaped. */
export function tagHtml(attributes: Attributes): string {
  const parts = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escape(value)}"` : name,
  );
  const opening = ['<napoleon-solitaire', ...parts];
  const fits = opening.join(' ').length <= LINE_LENGTH;
  return `${fits ? opening.join(' ') : `${opening.join('\n  ')}\n`}></napoleon-solitaire>`;
}

/** The script and the tag: all that an empty HTML file needs to show a table. */
export const snippetHtml = (script: string, attributes: Attributes): string =>
  `<script src="${escape(script)}" defer></script>\n${tagHtml(attributes)}`;
