import type { Browser } from 'playwright-core';
import type { NapoleonSolitaire } from '../src/index.ts';
import { openPage } from './table.ts';

/** The milliseconds to draw a Klondike puzzle that is set after some draws, and the median for a move in it. */
export async function timePuzzle(
  browser: Browser,
  script: string,
  moves: readonly string[],
): Promise<{ opening: number; move: number }> {
  const page = await openPage(browser, script, 'klondike');
  const times = await page.locator('napoleon-solitaire').evaluate(async (table: NapoleonSolitaire, given) => {
    const time = async (action: () => void): Promise<number> => {
      const start = performance.now();
      action();
      await table.updateComplete;
      return performance.now() - start;
    };
    // Every given move is a draw, and so is each of the puzzle's.
    const solution = given.slice(0, 11);
    const opening = await time(() => Object.assign(table, { moves: given, solution: solution.join(' ') }));
    const each: number[] = [];
    for (const move of solution) each.push(await time(() => table.play(move)));
    return { opening, move: each.sort((a, b) => a - b)[5]! };
  }, moves);
  await page.close();
  return times;
}
