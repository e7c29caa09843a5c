import type { TableEvent } from './core/table/events.ts';

function scriptsHaveRun(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'complete';
  // Deferred scripts and modules run while the page is already "interactive".
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart !== 0;
}

/**
 * Dispatches an element's events in the order that things happened, even when a listener plays or undoes.
 * It holds back the first ones until the page's scripts can have added listeners.
 */
export class EventQueue {
  readonly #target: HTMLElement;
  readonly #queue: TableEvent[] = [];
  #started = false;
  #dispatching = false;

  constructor(target: HTMLElement) {
    this.#target = target;
  }

  emit(events: readonly TableEvent[]): void {
    for (const event of events) this.#queue.push(event);
    // A move means that the page is already in touch with the element.
    this.#started ||= events.some(({ name }) => name === 'move' || name === 'undo');
    if (!this.#started || this.#dispatching) return;
    this.#dispatching = true;
    for (const { name, detail } of this.#queue) {
      this.#target.dispatchEvent(
        new CustomEvent(`solitaire-${name}`, { detail: { ...detail }, bubbles: true, composed: true }),
      );
    }
    this.#queue.length = 0;
    this.#dispatching = false;
  }

  /** Call on connection. The signal ends the wait when the element is removed. */
  startSoon(signal: AbortSignal): void {
    const page = this.#target.ownerDocument;
    const wait = (): void => {
      const timer = setTimeout(() => {
        this.#started = true;
        this.emit([]);
      });
      signal.addEventListener('abort', () => clearTimeout(timer));
    };
    if (scriptsHaveRun(page)) wait();
    else page.addEventListener('DOMContentLoaded', wait, { signal });
  }
}
