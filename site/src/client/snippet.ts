import type { Attributes } from '../lib/attributes.ts';
import { snippetHtml } from '../lib/markup.ts';
import { routes } from '../lib/routes.ts';
import { createElement } from './dom.ts';

/** Shows HTML as text, with its values in a colour of their own. */
export function showHtml(code: HTMLElement, html: string): void {
  const parts = html.split(/("[^"]*")/);
  code.replaceChildren(
    ...parts.map((part, index) => (index % 2 ? createElement('span', { className: 'value' }, part) : part)),
  );
}

/** Shows the HTML for a table, with the script's address on the site that is being read. */
export const showSnippet = (code: HTMLElement, attributes: Attributes): void =>
  showHtml(code, snippetHtml(new URL(routes.script, location.href).href, attributes));
