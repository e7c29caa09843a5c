import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { writeServiceWorker } from '../../site/build/offline.ts';
import { collectErrors } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { built, button, gameIn, PATIENT, play, sitemapOf, tableIn, useSite } from './site.ts';

const site = useSite();

/** A copy of the site on a server of its own, which a test may change or close, and a tab that has kept it. */
async function visitOnce(path = 'play/klondike/') {
  const folder = await mkdtemp(join(tmpdir(), 'site-'));
  await cp(built, folder, { recursive: true });
  const server = await serve(folder);
  onTestFinished(async () => void (await Promise.all([server.close(), rm(folder, { recursive: true })])));
  const page = await site.newPage({ serviceWorkers: 'allow' });
  await page.goto(server.url + path);
  await page.getByText('Ready to play offline.').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const edit = async (file: string, change: (text: string) => string) =>
    writeFile(join(folder, file), change(await readFile(join(folder, file), 'utf8')));

  /** Changes a page and the element's script, and adds a page. */
  async function release() {
    await edit('play/klondike/index.html', (html) => html.replace('<body', '<body data-version="new"'));
    await edit('napoleon-solitaire.js', (script) => `${script};window.version='new'`);
    await mkdir(join(folder, 'added'));
    await cp(join(folder, 'play/klondike/index.html'), join(folder, 'added/index.html'));
    await writeServiceWorker(folder);
  }
  return { folder, server, page, edit, release };
}

/** Of the page, and of the element's script. */
const versionsIn = (page: Page) =>
  page.evaluate(() => [document.body.dataset.version ?? 'old', window['version'] ?? 'old']);

/** Looks for a new version, and tells how its download ends. */
const download = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = (registration.installing ?? registration.waiting)!;
    if (worker.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test('after one visit, every page and all that it loads work with the server gone', async () => {
  const { page, server } = await visitOnce();
  await server.close();
  const paths = [
    ...(await sitemapOf(built)).map(({ pathname }) => pathname),
    '/frame/',
    '/play/diplomat?deal=5',
  ];
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    paths,
  );
  expect(new Set(statuses)).toEqual(new Set([200]));

  const errors = collectErrors(page);
  const languages = page.getByLabel('Language of the table');
  await languages.selectOption('de');
  await expect.poll(() => tableIn(page).getAttribute('lang'), PATIENT).toBe('de');
  await languages.selectOption({ index: 0 });

  await page.goto(`${server.url}play/little-napoleon/#deal=1`);
  await Promise.all([page.waitForEvent('worker'), button(page, 'Hint').click()]);
  expect(await tableIn(page).evaluate((table) => table['solve']({ nodeLimit: 1e6 }))).toMatchObject({
    verdict: 'winnable',
  });
  for (const path of ['games/little-napoleon/', 'games/little-napoleon/puzzles/?puzzle=9', 'frame/']) {
    await page.goto(server.url + path);
    await tableIn(page).first().scrollIntoViewIfNeeded();
    await page.locator('[data-card]').first().waitFor();
  }
  await page.goto(`${server.url}search/?q=cadran`);
  await page.getByRole('link', { name: 'Forty Thieves' }).first().waitFor();
  await page.goto(`${server.url}play/klondyke/`);
  await page.getByRole('link', { name: 'Klondike' }).waitFor();
  expect(errors.filter((error) => !/ERR_CONNECTION_REFUSED|fetching the script/.test(error))).toEqual([]);
});

test('a new version waits to be asked for, and for other tabs, then takes over whole', async () => {
  const { page, server, release } = await visitOnce();
  await play(page, ['s']);
  const game = await gameIn(page);
  await page.evaluate(() => (window['isSamePage'] = true));
  await release();
  expect(await download(page)).toBe('installed');

  const other = await page.context().newPage();
  await other.goto(`${server.url}added/`);
  expect(await versionsIn(other)).toEqual(['new', 'new']);
  await other.goto(`${server.url}play/klondike/`);
  await button(other, 'Update now').click();
  await other.getByText('Close the site’s other tabs').waitFor();
  expect(await versionsIn(other)).toEqual(['old', 'old']);
  await other.close();
  expect(
    await page.evaluate(async () => (await (await fetch('/napoleon-solitaire.js')).text()).endsWith("'new'")),
  ).toBe(false);
  expect(await page.evaluate(() => window['isSamePage'])).toBe(true);

  await server.close();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
  expect(await versionsIn(page)).toEqual(['new', 'new']);
  expect(await gameIn(page)).toEqual(game);
});

test('a release with a stale file is refused, and a site that has gone is let go', async () => {
  const { page, folder, edit, release } = await visitOnce();
  await release();
  await edit('napoleon-solitaire.js', (script) => script.replace(";window.version='new'", ''));
  expect(await download(page)).toBe('redundant');
  await page.reload();
  expect(await versionsIn(page)).toEqual(['old', 'old']);

  await rm(join(folder, 'service-worker.js'));
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), PATIENT)
    .toBe(0);
});

test('a visitor to the frame downloads only the frame', async () => {
  const page = await site.newPage({ serviceWorkers: 'allow' });
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto(site.url('frame/#deal=1'), { waitUntil: 'networkidle' });
  await page.locator('[data-card]').first().waitFor();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(asked.length).toBeLessThanOrEqual(4);
});
