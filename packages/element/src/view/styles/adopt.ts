import type { CSSResult } from 'lit';

/** Adds styles to a shadow root. A sheet belongs to one document, so it is made by the root's own window. */
export function addStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles.join(''));
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
