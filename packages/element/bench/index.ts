// Measures what play costs the main thread. docs/performance.md gives the method and the figures.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, formatMove, parseMove } from '@napoleon-solitaire/engine';
import { solve } from '@napoleon-solitaire/solver';
import { chromium, type Page } from 'playwright-core';
import { chromiumArgs, findChromium } from '../../../scripts/find-browser.ts';
import type { NapoleonSolitaire } from '../src/index.ts';
import { transferEnds } from '../src/core/play/spot.ts';
import { nodeId } from '../src/view/felt/node-id.ts';
import { type Span, trace } from './trace.ts';

const SLOWDOWN = 4;
const PRESS_MS = 60;
const GLIDE_MS = 300;
// Give the path of another build's single file to compare with it.
const script = readFileSync(
  process.argv[2] ?? new URL('../../../dist/napoleon-solitaire.js', import.meta.url),
  'utf8',
);
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

async function openTable(attributes: string, rate = SLOWDOWN): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const body = `<!doctype html><script>${script}</script><body style="margin: 0 0 300vh">
    <napoleon-solitaire storage-key="bench" auto-bank="off" deal="1" ${attributes}></napoleon-solitaire>`;
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://localhost/');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  return page;
}

/** Plays moves with the mouse. The spans are each press, each drag, each release with its frame, and each glide. */
async function play(
  page: Page,
  variant: string,
  before: readonly string[],
  moves: readonly string[],
): Promise<Span[]> {
  const game = createGame({ variant, deal: 1, moves: before });
  const spans = await trace(browser, page, async (driver) => {
    for (const move of moves.map(parseMove)) {
      const ends = move === 's' ? undefined : transferEnds(game.state, move);
      await driver.mark('aim');
      const from = await driver.pointOn(nodeId(ends?.spot ?? { pile: 's', index: -1 }));
      const to = ends && (await driver.pointOn(nodeId({ pile: ends.target, index: -1 })));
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
      game.play(formatMove(move));
    }
  });
  const position = await page
    .locator('napoleon-solitaire')
    .evaluate((table: NapoleonSolitaire) => table.game!.position);
  if (position !== game.position) throw new Error(`The table did not follow the moves of ${variant}.`);
  await page.close();
  return spans;
}

/** Calls `play()` once in every other frame. Each span is a move with both its frames. */
function playByScript(page: Page, moves: readonly string[]): Promise<Span[]> {
  return trace(browser, page, () =>
    page.locator('napoleon-solitaire').evaluate(async (table: NapoleonSolitaire, line) => {
      for (const move of line) {
        console.timeStamp('move');
        table.play(move);
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      }
    }, moves),
  ).finally(() => page.close());
}

function summary(spans: readonly Span[], label: string): string {
  const times = spans
    .filter((span) => span.label === label)
    .map(({ work }) => work)
    .sort((a, b) => a - b);
  const at = (share: number): string => times[Math.ceil(share * times.length) - 1]!.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (${times.length})`;
}

console.log(`${cpus()[0]!.model}, Chromium ${browser.version()}`);

for (const variant of ['napoleons-shoulder', 'little-napoleon']) {
  const result = await solve(createGame({ variant, deal: 1 }), { nodeLimit: 20_000_000 });
  if (result.verdict !== 'winnable') throw new Error(`No win was found for ${variant}.`);
  for (const rate of [1, SLOWDOWN]) {
    const open = (): Promise<Page> => openTable(`variant="${variant}"`, rate);
    const spans = await play(await open(), variant, [], result.moves);
    const drags = spans.filter(({ label }) => label === 'drag');
    console.log(`${variant}, CPU slowed ${rate} times`);
    console.log(`  by script: ${summary(await playByScript(await open(), result.moves), 'move')}`);
    for (const label of ['press', 'release', 'glide']) console.log(`  ${label}: ${summary(spans, label)}`);
    console.log(
      `  layouts in ${drags.length} drags: ${drags.reduce((sum, { layouts }) => sum + layouts, 0)}`,
    );
  }
}

// Klondike's stock comes round every 25 moves, so both runs draw the same cards.
for (const count of [20, 2020]) {
  const page = await openTable('variant="klondike"');
  const draws = (length: number): string[] => Array<string>(length).fill('s');
  await page.locator('napoleon-solitaire').evaluate((table: NapoleonSolitaire, moves) => {
    for (const move of moves) table.play(move);
  }, draws(count));
  console.log(
    `klondike from move ${count}: ${summary(await play(page, 'klondike', draws(count), draws(50)), 'release')}`,
  );
}

const page = await openTable('');
await page.locator('napoleon-solitaire').evaluate((table: NapoleonSolitaire) => {
  table.play('s');
  scrollTo(0, 1500);
});
await page.waitForTimeout(1500);
const [idle] = await trace(browser, page, (driver) => driver.mark('idle').then(() => sleep(5000)));
console.log(`timer and frame callbacks in 5 s off screen: ${idle!.callbacks}`);
await browser.close();
