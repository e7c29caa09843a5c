import type { CSSResultOrNative } from 'lit';

type Styles = CSSResultOrNative | readonly CSSResultOrNative[];

/** A sheet belongs to one document. The tables in each share theirs. */
const sheetsByDocument = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map(({ cssText }) => cssText).join('');

/**
 * Extensions that recolour pages, such as Dark Reader, lighten the ink on the cards but not their paper. They pass
 * over rules that seem to be for print, and this query is always true. The table has a dark theme of its own, which
 * follows the `color-scheme` that they set.
 */
const hideFromRecolouring = (rules: string): string => `@media print, not print {${rules}}`;

/** Gives styles to a shadow root, in whichever document it now is, unless it has them. */
export function addStyles(root: ShadowRoot, styles: Styles): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<Styles, CSSStyleSheet>();
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(hideFromRecolouring([styles].flat().map(textOf).join('')));
    sheetsByDocument.set(page, sheets.set(styles, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
