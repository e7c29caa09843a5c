// Times what a player waits for in a dialog.
import type { Locator } from 'playwright-core';

export interface Wait {
  /** In milliseconds. */
  readonly total: number;
  /** The longest that the page did not answer meanwhile. */
  readonly longest: number;
  /** Of the node that was waited for. */
  readonly text: string;
}

export const waitInWords = ({ total, longest }: Omit<Wait, 'text'>): string =>
  `${total.toFixed(0)} ms, longest stall ${longest.toFixed(0)} ms`;

/**
 * Times from an event on a control in the dialog until the dialog has drawn a node that matches, and holds `text`.
 * Cause the event, and then call the function that this gives.
 */
export async function watchDialog(
  control: Locator,
  event: string,
  selector: string,
  text = '',
): Promise<() => Promise<Wait>> {
  const watch = await control.evaluateHandle(
    (node, { event, selector, text }) => {
      const dialog = node.closest('dialog')!;
      const measure = async (): Promise<Wait> => {
        const start = performance.now();
        let [last, longest] = [start, 0];
        const tick = (): void => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
        };
        const ticks = setInterval(tick);
        const found = await new Promise<string>((resolve) => {
          const observer = new MutationObserver(() => {
            const content = dialog.querySelector(selector)?.textContent;
            if (!content?.includes(text)) return;
            observer.disconnect();
            resolve(content);
          });
          observer.observe(dialog, { childList: true, subtree: true });
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        clearInterval(ticks);
        tick();
        return { total: last - start, longest, text: found };
      };
      return {
        measured: new Promise<Wait>((resolve) =>
          dialog.addEventListener(event, () => resolve(measure()), { capture: true, once: true }),
        ),
      };
    },
    { event, selector, text },
  );
  return () => watch.evaluate(({ measured }) => measured);
}
