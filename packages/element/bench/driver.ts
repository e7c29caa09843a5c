import type { CDPSession } from 'playwright-core';
import type { Point } from '../src/view/felt/arrangement.ts';

/** Works a page through the protocol alone. Playwright's own mouse and `evaluate` run script that a trace would count. */
export class Driver {
  readonly #session: CDPSession;
  #at: Point = { x: 0, y: 0 };
  #down = false;

  constructor(session: CDPSession) {
    this.#session = session;
  }

  /** Begins a span of the trace. */
  async mark(label: string): Promise<void> {
    await this.#evaluate(`console.timeStamp('${label}')`);
  }

  /** A point near the top of a card or pile, where even a covered card shows. */
  pointOn(id: string): Promise<Point> {
    const node = `document.querySelector('napoleon-solitaire').shadowRoot.getElementById('${id}')`;
    return this.#evaluate(`{
      const { x, y, width } = ${node}.getBoundingClientRect();
      ({ x: x + width / 2, y: y + width / 8 });
    }`);
  }

  async moveTo(to: Point, steps = 1): Promise<void> {
    for (let left = steps; left > 0; left--) {
      const { x, y } = this.#at;
      this.#at = { x: x + (to.x - x) / left, y: y + (to.y - y) / left };
      await this.#send('mouseMoved');
    }
  }

  async press(): Promise<void> {
    this.#down = true;
    await this.#send('mousePressed');
  }

  async release(): Promise<void> {
    this.#down = false;
    await this.#send('mouseReleased');
  }

  async #evaluate<T>(expression: string): Promise<T> {
    const { result, exceptionDetails } = await this.#session.send('Runtime.evaluate', {
      expression,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  async #send(type: 'mouseMoved' | 'mousePressed' | 'mouseReleased'): Promise<void> {
    const moved = type === 'mouseMoved';
    await this.#session.send('Input.dispatchMouseEvent', {
      type,
      ...this.#at,
      button: moved && !this.#down ? 'none' : 'left',
      buttons: Number(this.#down),
      clickCount: Number(!moved),
    });
  }
}
