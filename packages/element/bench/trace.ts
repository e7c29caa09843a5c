import type { Browser, Page } from 'playwright-core';
import { Driver } from './driver.ts';

interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly dur?: number;
  readonly pid: number;
  readonly tid: number;
  readonly args: { data?: { message?: string; type?: string } };
}

/** What the page's main thread did from one mark to the next. */
export interface Span {
  readonly label: string;
  /** Script, style and layout, in milliseconds. */
  readonly work: number;
  readonly layouts: number;
  readonly callbacks: number;
}

const CALLBACKS = ['TimerFire', 'FireAnimationFrame'];
const WORK = [...CALLBACKS, 'EventDispatch', 'FunctionCall', 'RunMicrotasks', 'UpdateLayoutTree', 'Layout'];

/** These events nest, so count the time that any of them covers. */
function coveredTime(events: readonly TraceEvent[]): number {
  let [total, until] = [0, 0];
  for (const { ts, dur = 0 } of events) {
    total += Math.max(0, ts + dur - Math.max(ts, until));
    until = Math.max(until, ts + dur);
  }
  return total / 1000;
}

/** Where the frame that answers a release has been drawn, and the rest of the glide begins. */
function firstFrameEnd(events: readonly TraceEvent[], since: number): number {
  const release = events.findIndex(
    ({ ts, name, args }) => ts >= since && name === 'EventDispatch' && args.data?.type === 'pointerup',
  );
  const paint = events.find(({ name }, index) => index > release && name === 'Paint');
  if (release < 0 || !paint) throw new Error('A release was not followed by a frame.');
  return paint.ts;
}

/** Traces an action, which marks where each span begins. A `release` ends with its frame, and a `glide` follows. */
export async function trace(
  browser: Browser,
  page: Page,
  action: (driver: Driver) => Promise<void>,
): Promise<Span[]> {
  const driver = new Driver(await page.context().newCDPSession(page));
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await action(driver);
  await driver.mark('end');
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const first = all.find(({ name }) => name === 'TimeStamp')!;
  const thread = all
    .filter(({ pid, tid }) => pid === first.pid && tid === first.tid)
    .sort((a, b) => a.ts - b.ts);
  const marks = thread
    .filter(({ name }) => name === 'TimeStamp')
    .flatMap(({ ts, args }) => {
      const mark = { ts, label: args.data!.message! };
      return mark.label === 'release' ? [mark, { ts: firstFrameEnd(thread, ts), label: 'glide' }] : mark;
    });
  const work = thread.filter(({ name }) => WORK.includes(name));
  return marks.slice(0, -1).map((from, index) => {
    const events = work.filter(({ ts }) => ts >= from.ts && ts < marks[index + 1]!.ts);
    return {
      label: from.label,
      work: coveredTime(events),
      layouts: events.filter(({ name }) => name === 'Layout').length,
      callbacks: events.filter(({ name }) => CALLBACKS.includes(name)).length,
    };
  });
}
