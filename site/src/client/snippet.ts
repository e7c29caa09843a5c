import { createElement } from './dom.ts';

/** Shows HTML as text, with its values in a colour of their own. */
export function showHtml(code: HTMLElement, html: string): void {
  const parts = html.split(/("[^"]*")/);
  code.replaceChildren(
    ...parts.map((part, index) => (index % 2 ? createElement('span', { className: 'value' }, part) : part)),
  );
}
