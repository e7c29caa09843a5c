import type { Attributes } from '../lib/attributes.ts';
import { snippetHtml } from '../lib/markup.ts';
import { routes } from '../lib/routes.ts';
import { createElement } from './dom.ts';

/** Shows the HTML for a table, with the script's address on the site that is being read. */
export function showSnippet(code: HTMLElement, attributes: Attributes): void {
  const parts = snippetHtml(new URL(routes.script, location.href).href, attributes).split(/("[^"]*")/);
  code.replaceChildren(
    ...parts.map((part, index) => (index % 2 ? createElement('span', { className: 'value' }, part) : part)),
  );
}
