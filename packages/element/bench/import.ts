// Measures how long an import takes, and the longest that it keeps the page from answering.
import { DRAW, resolveRules, rulesKey } from '@napoleon-solitaire/engine';
import type { Browser } from 'playwright-core';
import { openPage } from './table.ts';

const rules = resolveRules({ variant: 'klondike' });
const help = { version: 2, usedUndo: false, usedHint: false };

/** An export with so many results, and so many saved games of so many draws each. */
function exportOf(results: number, saves: number, draws: number): Buffer {
  const records: Record<string, object> = {};
  for (let at = 0; at < results; at++) {
    const outcome = at % 3 ? 'lost' : 'won';
    const game = rulesKey(rules);
    records[`result:${at}`] = { ...help, game, outcome, at, moves: 200, time: 400_000, headStart: false };
  }
  for (let deal = 1; deal <= saves; deal++) {
    const start = { rules, deal: String(deal), moves: [], daily: '20260101' };
    const turns = Array<string>(draws).fill(DRAW);
    const save = { ...help, id: `game${deal}`, stage: 'playing', start, turns, undone: 0, time: 0 };
    records[`daily:${deal}:${rulesKey(rules)}`] = save;
  }
  return Buffer.from(JSON.stringify({ version: 2, format: 'napoleon-solitaire', records, kept: {} }));
}

const FILES = {
  'a usual file: 1,000 results, 10 saves of 200 moves': [1000, 10, 200],
  'ten times that': [10_000, 100, 200],
  'the most results that a file can hold': [53_000, 0, 0],
  'the most moves that storage can hold': [0, 60, 20_000],
  'more moves than that': [0, 125, 20_000],
} as const;

export async function benchImport(browser: Browser, script: string): Promise<void> {
  for (const [label, [results, saves, draws]] of Object.entries(FILES)) {
    const buffer = exportOf(results, saves, draws);
    const page = await openPage(browser, script, 'klondike');
    await page.getByRole('button', { name: 'More' }).click();
    const input = page.locator('input[type=file]');
    const watch = await input.evaluateHandle((node) => {
      const dialog = node.closest('dialog')!;
      const measure = async (): Promise<{ total: number; longest: number; outcome: string }> => {
        const start = performance.now();
        let longest = 0;
        while (!dialog.querySelector('[role=alert]')) {
          const before = performance.now();
          await new Promise((resolve) => setTimeout(resolve));
          longest = Math.max(longest, performance.now() - before);
        }
        return {
          total: performance.now() - start,
          longest,
          outcome: dialog.querySelector('[role=alert]')!.textContent,
        };
      };
      const chosen = new Promise((resolve) => node.addEventListener('change', resolve));
      return { measured: chosen.then(measure) };
    });
    await input.setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
    const { total, longest, outcome } = await watch.evaluate(({ measured }) => measured);
    const size = `${(buffer.length / 2 ** 20).toFixed(1)} MB`;
    console.log(
      `import of ${label} (${size}): ${total.toFixed(0)} ms, longest stall ${longest.toFixed(0)} ms. ${outcome}`,
    );
    await page.close();
  }
}
