import { writesInThisPage } from '../core/storage/store.ts';

/** Tracks whether a table can be seen. */
export class Visibility {
  /** Undefined until the browser has said. */
  #onScreen?: boolean;
  #hasBeenSeen = false;
  #reducedMotion?: MediaQueryList;

  get onScreen(): boolean {
    return !!this.#onScreen;
  }

  get hasBeenSeen(): boolean {
    return this.#hasBeenSeen;
  }

  /** Whether motion would be seen, and is wanted. */
  get animates(): boolean {
    return this.#onScreen !== false && !this.#reducedMotion?.matches;
  }

  /** Watches the host until the signal ends. `setHidden` hears whether the page is hidden or being left. */
  watch(
    host: HTMLElement,
    signal: AbortSignal,
    changed: () => void,
    setHidden: (hidden: boolean) => void,
  ): void {
    const page = host.ownerDocument;
    // An observer sees nothing in a popup unless it is that window's own.
    const view = page.defaultView ?? window;
    this.#reducedMotion = view.matchMedia('(prefers-reduced-motion:reduce)');
    const observer = new view.IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.#hasBeenSeen ||= this.#onScreen;
      changed();
    });
    observer.observe(host);
    const onVisibility = (): void => setHidden(page.hidden);
    onVisibility();
    page.addEventListener('visibilitychange', onVisibility, { signal });
    page.defaultView?.addEventListener('pagehide', () => setHidden(true), { signal });
    page.defaultView?.addEventListener('pageshow', onVisibility, { signal });
    // A table that can be seen catches up at once with what another has saved. A hidden one waits until it is seen.
    for (const source of [page.defaultView, writesInThisPage]) {
      source?.addEventListener('storage', () => page.hidden || onVisibility(), { signal });
    }
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#onScreen = undefined;
    });
  }
}
