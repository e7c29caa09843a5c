// Measures what play costs the main thread. docs/performance.md gives the method and the figures.
// Give the path of another build's single file to compare with it, or --history for only the history and imports.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DRAW } from '@napoleon-solitaire/engine';
import { chromium } from 'playwright-core';
import { chromiumArgs, findChromium } from '../../../scripts/find-browser.ts';
import { MAX_PASTE_LENGTH } from '../src/core/text/paste.ts';
import { benchHistory } from './history.ts';
import { benchImport } from './import.ts';
import { timePuzzle } from './puzzle.ts';
import { VARIANT, winningLine } from './stored-games.ts';
import { BenchTable } from './table.ts';
import type { Span } from './trace.ts';

/** Builds take turns this often, so that a slow spell of the machine falls on both. */
const MOVES_PER_TURN = 15;

const { values, positionals } = parseArgs({
  options: { history: { type: 'boolean' } },
  allowPositionals: true,
});
const paths = [new URL('../../../dist/napoleon-solitaire.js', import.meta.url), ...positionals.slice(0, 1)];
const scripts = paths.map((path) => readFileSync(path, 'utf8'));
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

/** Plays a line in every build, by turns, and gives the spans of each. */
async function playInTurns(
  variant: string,
  line: readonly string[],
  method: 'playByMouse' | 'playByScript',
): Promise<Span[][]> {
  const runs: { table: BenchTable; spans: Span[] }[] = [];
  for (const script of scripts)
    runs.push({ table: await BenchTable.open(browser, script, variant), spans: [] });
  for (let turn = 0; turn * MOVES_PER_TURN < line.length; turn++) {
    const moves = line.slice(turn * MOVES_PER_TURN, (turn + 1) * MOVES_PER_TURN);
    for (const { table, spans } of turn % 2 ? runs.toReversed() : runs)
      spans.push(...(await table[method](moves)));
  }
  for (const { table } of runs) await table.close();
  return runs.map(({ spans }) => spans);
}

function timesOf(spans: readonly Span[], label: string): { median: number; p95: number; mean: number } {
  const times = spans.flatMap((span) => (span.label === label ? span.work : [])).sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1]!;
  return { median: at(0.5), p95: at(0.95), mean: times.reduce((sum, time) => sum + time, 0) / times.length };
}

function summary(builds: readonly Span[][], label: string): string {
  const [ours, theirs] = builds.map((spans) => timesOf(spans, label));
  const own = `${label}: median ${ours!.median.toFixed(2)} ms, 95th percentile ${ours!.p95.toFixed(2)} ms`;
  if (!theirs) return own;
  const ratio = (name: keyof typeof theirs): string => `${name} ${(ours![name] / theirs[name]).toFixed(2)}`;
  return `${own}; times the other build: ${ratio('median')}, ${ratio('mean')}, ${ratio('p95')}`;
}

async function benchPlay(): Promise<void> {
  for (const variant of ['napoleons-shoulder', 'little-napoleon']) {
    const line = await winningLine(variant);
    console.log(`${variant}, ${line.length} moves`);
    const byMouse = await playInTurns(variant, line, 'playByMouse');
    for (const label of ['press', 'release', 'glide']) console.log(`  ${summary(byMouse, label)}`);
    console.log(`  ${summary(await playInTurns(variant, line, 'playByScript'), 'script')}`);
    const drags = byMouse[0]!.filter(({ label }) => label === 'drag');
    console.log(
      `  layouts in ${drags.length} drags: ${drags.reduce((sum, { layouts }) => sum + layouts, 0)}`,
    );
  }

  const draws = (count: number): string[] => Array<string>(count).fill(DRAW);

  // Klondike's stock comes round every 25 moves, so both runs draw the same cards.
  for (const count of [20, 2020]) {
    const table = await BenchTable.open(browser, scripts[0]!, 'klondike');
    await table.skip(draws(count));
    console.log(`klondike from move ${count}, ${summary([await table.playByMouse(draws(50))], 'release')}`);
    await table.close();
  }

  // A puzzle may be set late in a game, and a link can give it any number of moves.
  for (const count of [300, 3000, 19_001]) {
    const { opening, move } = await timePuzzle(browser, scripts[0]!, draws(count));
    console.log(
      `puzzle after ${count} moves: opens in ${opening.toFixed(0)} ms, a move takes ${move.toFixed(1)} ms`,
    );
  }

  const linkOf = (count: number, between: string): string =>
    `https://example.org/play/klondike/#deal=1&moves=${draws(count).join(between)}`;

  // A whole game is about 300 moves.
  const pastes = {
    'a link of 300 moves': linkOf(300, ','),
    'a link of 3,000 moves': linkOf(3000, ','),
    'a link of 19,990 moves': linkOf(19_990, ','),
    'the same with spaces': linkOf(19_990, ' '),
    '10,000 unbroken characters': 'a'.repeat(10_000),
    '100,000 unbroken characters': 'a'.repeat(100_000),
    'past the limit': 'a'.repeat(MAX_PASTE_LENGTH + 1),
  };
  for (const [label, text] of Object.entries(pastes)) {
    const { time, outcome } = await (await BenchTable.open(browser, scripts[0]!, 'klondike')).paste(text);
    console.log(`paste, ${label}: ${time.toFixed(0)} ms (${outcome})`);
  }

  const table = await BenchTable.open(browser, scripts[0]!, 'napoleons-shoulder');
  await table.skip(draws(1));
  const [idle] = await table.idleOffScreen(5000);
  console.log(`timer and frame callbacks in 5 s off screen: ${idle!.callbacks}`);
}

console.log(`${cpus()[0]!.model}, Chromium ${browser.version()}`);
if (!values.history) await benchPlay();
const line = await winningLine(VARIANT);
await benchImport(browser, scripts[0]!, line);
await browser.close();
await benchHistory(scripts[0]!, line);
