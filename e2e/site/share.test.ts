import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeFindings } from '../support/browser.ts';
import { dialogIn, fromHistory, shows } from './at-table.ts';
import { button, clipboardOf, gameIn, PATIENT, play, useSite } from './site.ts';

const site = useSite();
const DAILY = 'play/napoleons-shoulder/#deal=daily-winnable:2026-12-26';

const copied = (page: Page) => expect.poll(() => clipboardOf(page), PATIENT);

/** Today's deal, with one move made. `share` stands in for the system's share sheet. */
async function todaysDaily(share = 'undefined') {
  const page = await site.newPage();
  await page.clock.setFixedTime(new Date('2026-12-26T12:00'));
  await page.addInitScript(`window.shared = []; navigator.share = ${share}`);
  await page.goto(site.url('play/napoleons-shoulder/#deal=daily-winnable'));
  await shows(page, { deal: '50000417' });
  await play(page, ['s']);
  return page;
}

test('Share gives the deal first, and then the position for someone else to see', async () => {
  const page = await site.open('play/napoleons-shoulder/?spaces=any&deal=72');
  await page.getByText('This link changes the usual rules').waitFor();
  await play(page, ['9-8', 's']);
  await button(page, 'Share').click();
  await page.getByText('Copied.').waitFor();
  expect(await clipboardOf(page)).toBe(site.url('play/napoleons-shoulder/#spaces=any&deal=72'));
  await button(page, 'Copy this position').click();
  await copied(page).toBe(site.url('play/napoleons-shoulder/#spaces=any&deal=72&moves=9-8,s'));
  expect(await axeFindings(page)).toEqual([]);
  expect(await gameIn(await site.open(await clipboardOf(page)))).toEqual(await gameIn(page));
});

test('a link is selected where it may not be copied', async () => {
  const page = await site.open('play/klondike/#deal=5');
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Share').click();
  await page.getByText('copy it by hand').waitFor();
  expect(await page.getByRole('textbox', { name: 'This deal' }).inputValue()).toBe(
    site.url('play/klondike/#deal=5'),
  );
  expect(await button(page, 'Copy this position').count()).toBe(0);
});

test('a daily goes to the share sheet by its date', async () => {
  const page = await todaysDaily('async ({ url }) => void shared.push(url)');
  await button(page, 'Share').click();
  await button(page, 'Send this position').click();
  await expect
    .poll(() => page.evaluate('shared'), PATIENT)
    .toEqual([site.url(DAILY), site.url('play/napoleons-shoulder/#deal=50000417&moves=s')]);
});

test('a sheet that is refused gives way to the clipboard, and one that is cancelled does not', async () => {
  const page = await todaysDaily(
    'async () => { throw new DOMException("", shared.push(0) > 1 ? "NotAllowedError" : "AbortError") }',
  );
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate('shared.length'), PATIENT).toBe(1);
  expect(await page.getByText('Copied.').count()).toBe(0);
  await button(page, 'Send this deal').click();
  await page.getByText('Copied.').waitFor();
  expect(await clipboardOf(page)).toBe(site.url(DAILY));
});

test('the table’s own Share ends with a short link, which deals the same cards on another day', async () => {
  const page = await todaysDaily();
  await fromHistory(page, 'Daily', 'Share');
  const link = (await dialogIn(page).getByRole('textbox').inputValue()).split('\n').at(-1)!;
  expect(link).toBe(site.url(DAILY));
  await shows(await site.open(link), { deal: '50000417', moves: [] });
});
