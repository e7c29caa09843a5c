import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, type Game, isDraw, parseMove, STOCK } from '@napoleon-solitaire/engine';
import type { Browser, Locator, Page } from 'playwright-core';
import { transferEnds, WHOLE_PILE } from '../src/core/game/spot.ts';
import type { NapoleonSolitaire } from '../src/index.ts';
import { nodeId } from '../src/view/felt/pile-view.ts';
import type { Driver } from './driver.ts';
import { type Span, trace } from './trace.ts';

const PRESS_MS = 60;
const GLIDE_MS = 300;

/** `script` is the text of a build's single file. */
export async function openPage(browser: Browser, script: string, variant: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const body = `<!doctype html><script>${script}</script><body style="margin: 0 0 300vh">
      <napoleon-solitaire storage-key="bench" auto-bank="off" deal="1" variant="${variant}"></napoleon-solitaire>`;
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://localhost/');
  return page;
}

/** Deal 1 of a game, in a page of its own, played under Chromium's trace. */
export class BenchTable {
  readonly #browser: Browser;
  readonly #page: Page;
  readonly #element: Locator;
  /** The same game outside the page, to know where the cards are without running script there. */
  readonly #game: Game;

  private constructor(browser: Browser, page: Page, variant: string) {
    this.#browser = browser;
    this.#page = page;
    this.#element = page.locator('napoleon-solitaire');
    this.#game = createGame({ variant, deal: 1 });
  }

  static async open(browser: Browser, script: string, variant: string): Promise<BenchTable> {
    const page = await openPage(browser, script, variant);
    return new BenchTable(browser, page, variant);
  }

  /** Plays moves without measuring them. */
  async skip(moves: readonly string[]): Promise<void> {
    await this.#element.evaluate(
      (table: NapoleonSolitaire, line) => line.forEach((move) => table.play(move)),
      moves,
    );
    for (const move of moves) this.#game.play(move);
  }

  /** The spans are each press, each drag, each release with its frame, and each glide. */
  playByMouse(moves: readonly string[]): Promise<Span[]> {
    return trace(this.#browser, this.#page, async (driver) => {
      for (const move of moves) await this.#drag(driver, move);
    });
  }

  /** Calls `play()` once in every other frame. Each span is a move with both its frames. */
  playByScript(moves: readonly string[]): Promise<Span[]> {
    for (const move of moves) this.#game.play(move);
    return trace(this.#browser, this.#page, () =>
      this.#element.evaluate(async (table: NapoleonSolitaire, line) => {
        for (const move of line) {
          console.timeStamp('script');
          table.play(move);
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        }
      }, moves),
    );
  }

  /** The milliseconds from Enter in Choose a deal to the next frame, and the moves on the table or else the refusal. */
  async paste(text: string): Promise<{ time: number; outcome: string }> {
    for (const part of ['menu', 'choose-deal']) await this.#element.locator(`[part~=${part}]`).click();
    const field = this.#element.getByRole('textbox');
    await field.fill(text);
    const time = await field.evaluate(async (input) => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    });
    const [refusal] = await this.#element.locator('dialog[open] [role=alert]').allTextContents();
    const count = await this.#element.evaluate((table: NapoleonSolitaire) => table.game!.moveCount);
    await this.#page.close();
    return { time, outcome: refusal ?? `${count} moves on the table` };
  }

  async idleOffScreen(milliseconds: number): Promise<Span[]> {
    await this.#page.evaluate(() => scrollTo(0, 1500));
    await sleep(1500);
    return trace(this.#browser, this.#page, (driver) => driver.mark('idle').then(() => sleep(milliseconds)));
  }

  /** Throws if the table did not follow the moves, since the figures would then mean nothing. */
  async close(): Promise<void> {
    const position = await this.#element.evaluate((table: NapoleonSolitaire) => table.game!.position);
    if (position !== this.#game.position) throw new Error('The table did not follow the moves.');
    await this.#page.close();
  }

  async #drag(driver: Driver, text: string): Promise<void> {
    const move = parseMove(text);
    const ends = isDraw(move) ? undefined : transferEnds(this.#game.state, move);
    await driver.mark('aim');
    const from = await driver.pointOn(nodeId(ends?.spot ?? { pile: STOCK, index: WHOLE_PILE }));
    const to = ends && (await driver.pointOn(nodeId({ pile: ends.target, index: WHOLE_PILE })));
    await driver.moveTo(from);
    await driver.mark('press');
    await driver.press();
    await sleep(PRESS_MS);
    if (to) {
      await driver.mark('drag');
      await driver.moveTo(to, 4);
    }
    await driver.mark('release');
    await driver.release();
    await sleep(GLIDE_MS);
    this.#game.play(text);
  }
}
