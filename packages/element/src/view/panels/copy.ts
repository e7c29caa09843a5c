import { html, type TemplateResult } from 'lit';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

/** Copies the text and shows it too, since the clipboard may be out of bounds. */
export function copyPanel(
  { state: { words }, frame, redraw }: PanelContext,
  label: 'copy-text' | 'copy-tag',
  text: string,
): Panel {
  let outcome = '';
  const report = (key: 'copied' | 'copy-by-hand') => () => {
    outcome = words.say(key);
    redraw();
  };
  // Outside a secure context there is no clipboard at all, which `async` turns into a rejection too.
  const copy = async (): Promise<void> =>
    frame.ownerDocument.defaultView!.navigator.clipboard.writeText(text);
  copy().then(report('copied'), report('copy-by-hand'));
  const body = (): TemplateResult =>
    html`<textarea readonly rows="6" aria-labelledby="title" .value=${text}></textarea>
      <p role="status" .textContent=${outcome}></p>`;
  return { title: words.say(label), body };
}
