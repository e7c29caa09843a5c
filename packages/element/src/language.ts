import { watchLocales } from './core/words/locales.ts';

/** The element, and the host of each shadow root that it lies in, from the inside out. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode() as Partial<ShadowRoot> & Node;
  // Outside a page the root may be an `<a>`, which has a `host` too: that of its URL.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host;
  return host ? [element, ...withHosts(host)] : [element];
}

/** The nearest `lang`, across shadow roots. Empty if there is none. */
export const languageOf = (element: Element): string =>
  withHosts(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean)
    ?.getAttribute('lang') ?? '';

/** Calls `changed` whenever a `lang` around the element changes or a language is registered, until the signal ends. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { attributeFilter: ['lang'], subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  watchLocales(changed, signal);
}
