import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { expectToPlayAndSolve, usePages } from '../support/pages.ts';
import { serve } from '../support/server.ts';
import { copyWorkingTree, shellEnv } from './fresh-copy.ts';
import { watchWorkers } from './worker-probe.ts';

const rig = usePages();
// The tests edit the source, so they work on a copy.
const copy = mkdtempSync(join(tmpdir(), 'solitaire-dev-'));
let server: ReturnType<typeof spawn>;
let address: string;

beforeAll(async () => {
  copyWorkingTree(copy);
  const probe = await serve(copy);
  await probe.close();
  const { port } = new URL(probe.origin);
  address = `http://localhost:${port}/`;
  const env = { ...shellEnv, PORT: port, NO_COLOR: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };
  // In a process group of its own, so that the chain of launchers can be stopped as one.
  server = spawn('npm', ['run', 'dev'], {
    cwd: copy,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await new Promise<void>((resolve, reject) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => (output += text).includes(address) && resolve());
    server.on('close', () => reject(new Error(`The dev server stopped:\n${output}`)));
  });
});

afterAll(async () => {
  if (server?.exitCode === null) {
    process.kill(-server.pid);
    await once(server, 'close');
  }
  rmSync(copy, { recursive: true, force: true });
});

/** Opens a page, and waits until it would hear of an edit. It keeps the messages that workers send to it. */
async function open(path: string): Promise<Page> {
  const page = await rig.blank();
  await page.addInitScript(watchWorkers);
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await Promise.all([connected, page.goto(address + path)]);
  return page;
}

async function editAndAwaitReload(page: Page, file: string, change: (source: string) => string) {
  const reloaded = page.waitForEvent('load');
  writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
  await reloaded;
}

const tableIn = (page: Page) => page.locator('napoleon-solitaire');

it('serves a linked game from source, which plays, and hints and solves in a worker', async () => {
  const page = await open('play/napoleons-shoulder/#deal=617');
  expect(await tableIn(page).evaluate(({ game }) => game.deal)).toBe('617');
  expect(await tableIn(page).evaluate((table) => table.hint())).toHaveProperty('move');
  const messagesAfterHint = await page.evaluate('workerReplies.length');
  expect(messagesAfterHint).toBeGreaterThan(0);

  await tableIn(page).evaluate((table) => table.removeAttribute('deal'));
  await expectToPlayAndSolve(page);
  expect(await page.evaluate('workerReplies.length')).toBeGreaterThan(messagesAfterHint);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((url) => /napoleon-solitaire\.js|\/dist\/(engine|element)\.js/.test(url))).toEqual([]);
});

it('says that search needs a build', async () => {
  const page = await open('search/?q=king');
  await page.getByText('The dev server has no search').waitFor();
});

it.each(['', 'games/napoleons-shoulder/strategy/', 'embed/builder/', 'embed/reference/', 'docs/embedding/'])(
  'serves /%s without an error',
  async (path) => {
    const page = await open(path);
    expect(await page.title()).toContain('Napoleon Solitaire');
  },
);

// These come last, and wait only in ways that outlast a reload: a file that the server also runs can cause two.

it('shows an edit to the element’s styles', async () => {
  const page = await open('play/klondike/');
  const file = globSync('packages/element/src/**/*.ts', { cwd: copy })
    .sort()
    .find((each) => readFileSync(join(copy, each), 'utf8').includes(':host {'));
  await editAndAwaitReload(page, file, (source) => source.replace(':host {', ':host { --edited: yes;'));
  await page.waitForFunction(() => {
    const table = document.querySelector('napoleon-solitaire');
    return table && getComputedStyle(table).getPropertyValue('--edited') === 'yes';
  });
});

it('shows an edit to the engine, in the table and in the page around it', async () => {
  const page = await open('play/klondike/');
  await editAndAwaitReload(page, 'packages/engine/src/variant-table.ts', (source) =>
    source.replace("name: 'Klondike'", "name: 'KLONDIKE'"),
  );
  await page.getByRole('heading', { name: 'KLONDIKE', exact: true }).waitFor();
  await tableIn(page)
    .locator('[part~=title]', { hasText: /KLONDIKE/ })
    .waitFor();
});

it('runs an edit to the solver in the worker', async () => {
  const page = await open('play/napoleons-shoulder/#deal=617');
  await page.waitForFunction(() => {
    window.hint ??= document.querySelector('napoleon-solitaire')?.hint?.();
    return window.workerReplies.length > 0;
  });
  const announcement = `if ('WorkerGlobalScope' in globalThis) new BroadcastChannel('test').postMessage('edited');`;
  await editAndAwaitReload(page, 'packages/solver/src/index.ts', (source) => source + announcement);
  await page.waitForFunction(() => {
    window.channel ??= Object.assign(new BroadcastChannel('test'), {
      onmessage: () => (window.heard = true),
    });
    window.hint ??= document.querySelector('napoleon-solitaire')?.hint?.();
    return window.heard;
  });
});
