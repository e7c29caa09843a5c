import type { Page } from 'playwright-core';
import { axeFindings, collectErrors } from '../support/browser.ts';

const twoFrames = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

const layoutShiftOf = (page: Page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift['value'], 0);
  });

/** A long page may be painted before it has all arrived, so no block's column may depend on a later block. */
const unsettledBlocks = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main *')]
      .filter((grid) => getComputedStyle(grid).gridTemplateAreas !== 'none')
      .flatMap((grid) => [...grid.children])
      .filter((block) => block.checkVisibility() && getComputedStyle(block).gridColumnStart === 'auto')
      .map((block) => `<${block.localName} class="${block.className}"> has no place of its own in its grid`),
  );

/** Brings each table into view, and says which were at work too soon and which never show a game. */
async function tableFaults(page: Page): Promise<string[]> {
  const faults = await page.locator('napoleon-solitaire').evaluateAll((tables) =>
    tables
      .filter((table) => table.getBoundingClientRect().top > 1.5 * innerHeight)
      .filter((table) => table.shadowRoot?.querySelector('[data-card]'))
      .map(() => 'a table far below the fold has drawn its cards'),
  );
  for (const table of await page.locator('napoleon-solitaire').all()) {
    await table.evaluate((element) => element.scrollIntoView());
    await table.locator('[data-card], [part~=error]').first().waitFor({ state: 'attached' });
    faults.push(...(await table.locator('[part~=error]').allTextContents()));
  }
  return faults;
}

/**
 * Readies a tab, and returns a function that visits a page in it and lists all that is wrong.
 * Scripts are held back until the page has been painted, as on a slow line, so that any shift shows.
 */
export async function inspector(page: Page, origin: string) {
  const faults = collectErrors(page);
  let painted: Promise<unknown> = Promise.resolve();
  page.on('response', (response) => response.ok() || faults.push(`${response.status()} ${response.url()}`));
  await page.route(/^http/, async (route, request) => {
    if (new URL(request.url()).origin !== origin) {
      faults.push(`asks another host for ${request.url()}`);
      return route.abort();
    }
    if (request.resourceType() === 'script') await painted;
    return route.continue();
  });

  return async function inspect(url: string) {
    const paint = Promise.withResolvers();
    painted = paint.promise;
    await page.goto(url, { waitUntil: 'commit' });
    await page.locator('body > footer').waitFor();
    await twoFrames(page);
    paint.resolve(true);
    await page.waitForLoadState();
    await twoFrames(page);

    faults.push(...(await tableFaults(page)));
    const shift = await layoutShiftOf(page);
    if (shift >= 0.01) faults.push(`layout shift of ${shift}`);
    faults.push(...(await unsettledBlocks(page)));
    await page.evaluate(() => scrollTo(0, 0));
    faults.push(...(await axeFindings(page)));
    const { width, ...facts } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      title: document.title,
      description: document.querySelector<HTMLMetaElement>('meta[name=description]')?.content,
      links: [...document.links].map(({ href }) => href),
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    }));
    if (width > page.viewportSize()!.width) faults.push(`${width} pixels wide`);
    if ((await page.context().cookies()).length) faults.push('sets a cookie');
    return { ...facts, shift, faults: faults.splice(0) };
  };
}
