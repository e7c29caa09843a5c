import type { Attributes } from './attributes.ts';

const LINE_LENGTH = 72;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export const escapeHtml = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => ENTITIES[character]!);

/** An empty element as HTML to paste, with its values escaped. */
export function elementHtml(tag: string, attributes: Attributes): string {
  const parts = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  const opening = [`<${tag}`, ...parts];
  const fits = opening.join(' ').length <= LINE_LENGTH;
  return `${fits ? opening.join(' ') : `${opening.join('\n  ')}\n`}></${tag}>`;
}

export const tagHtml = (attributes: Attributes): string => elementHtml('napoleon-solitaire', attributes);

export const scriptHtml = (address: string): string => `<script src="${escapeHtml(address)}" defer></script>`;

/** The script and the tag: all that an empty HTML file needs to show a table. */
export const snippetHtml = (script: string, attributes: Attributes): string =>
  `${scriptHtml(script)}\n${tagHtml(attributes)}`;
