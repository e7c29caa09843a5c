/** Tracks whether a table can be seen, and ticks its clock only then. */
export class Presence {
  /** True once the table has been on screen or close to it. */
  seen = false;

  readonly #tick: () => void;
  /** Undefined until the browser has said. */
  #onScreen?: boolean;
  #timer?: ReturnType<typeof setTimeout>;
  #reducedMotion?: MediaQueryList;

  constructor(tick: () => void) {
    this.#tick = tick;
  }

  /** Whether motion would be seen, and is wanted. */
  get animates(): boolean {
    return this.#onScreen !== false && !this.#reducedMotion?.matches;
  }

  /** Watches the host until the signal ends. `hide` hears whether the page is hidden or being left. */
  watch(host: HTMLElement, signal: AbortSignal, changed: () => void, hide: (hidden: boolean) => void): void {
    const page = host.ownerDocument;
    this.#reducedMotion = matchMedia('(prefers-reduced-motion:reduce)');
    const observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.seen ||= this.#onScreen;
      changed();
    });
    observer.observe(host);
    const onVisibility = (): void => hide(page.hidden || page.visibilityState === 'hidden');
    onVisibility();
    page.addEventListener('visibilitychange', onVisibility, { signal });
    page.defaultView?.addEventListener('pagehide', () => hide(true), { signal });
    page.defaultView?.addEventListener('pageshow', onVisibility, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#onScreen = undefined;
      this.tickAfter(undefined);
    });
  }

  /** Asks for one tick when the clock, now at `elapsed`, reaches its next second. Undefined for a stopped clock. */
  tickAfter(elapsed: number | undefined): void {
    if (elapsed === undefined || !this.#onScreen) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    } else {
      this.#timer ??= setTimeout(
        () => {
          this.#timer = undefined;
          this.#tick();
        },
        1000 - (elapsed % 1000),
      );
    }
  }
}
