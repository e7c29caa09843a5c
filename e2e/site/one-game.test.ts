// Tabs, Back, links and the daily deal, as a player meets them on the site.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { built, button, gameIn, PATIENT, play, tableIn, useSite } from './site.ts';

const site = useSite(built, '/', { cachesPages: true });
const SHOULDER = 'play/napoleons-shoulder/';

const shows = (page: Page, expected: object) =>
  expect.poll(() => gameIn(page), PATIENT).toMatchObject(expected);
const isAt = (page: Page, path: string) =>
  expect.poll(() => page.evaluate(() => location.href), PATIENT).toBe(site.url(path));

async function fromMenu(page: Page, name: string) {
  await tableIn(page).locator('[part~=menu]').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** A page with the player's own game, deal 1, in progress. */
async function ownGame() {
  const page = await site.open(SHOULDER);
  await tableIn(page).evaluate((table) => table.newGame({ deal: 1 }));
  await play(page, ['s']);
  return page;
}
const OWN = { deal: '1', moves: ['s'] };

test('a second tab shows the first one’s play, and asks before a new game', async () => {
  const a = await site.open('');
  const b = await a.context().newPage();
  await b.goto(site.url(''));
  await play(a, ['s', 's']);
  await shows(b, { deal: (await gameIn(a))!.deal, moves: ['s', 's'] });
  await button(b, 'New game').click();
  await b.getByText('Leave this game for a new one?').waitFor();
});

test('a page that comes back from the cache shows the play since', async () => {
  const page = await site.open('');
  await page.evaluate(() =>
    addEventListener('pageshow', ({ persisted }) => (document.title = `cached: ${persisted}`)),
  );
  await page.goto(site.url(SHOULDER));
  await play(page, Array(8).fill('s'));
  // Playwright loses track of a cached page, so this asks the browser itself.
  const browser = await page.context().newCDPSession(page);
  const evaluate = async (expression: string) =>
    (await browser.send('Runtime.evaluate', { expression }).catch(() => undefined))?.result.value;
  await evaluate('history.back()');
  await expect.poll(() => evaluate('document.title'), PATIENT).toBe('cached: true');
  expect(await evaluate('document.querySelector("napoleon-solitaire").game.moveCount')).toBe(8);
});

test('Back from a link gives the player’s own game, and Forward the link', async () => {
  const page = await ownGame();
  await page.goto(site.url(`${SHOULDER}#deal=5`));
  await shows(page, { deal: '5' });
  await page.goBack();
  await shows(page, OWN);
  await page.goForward();
  await shows(page, { deal: '5' });
});

test('"Resume that game" leaves a link to other play of the same deal behind', async () => {
  const page = await ownGame();
  await page.goto(site.url(`${SHOULDER}#deal=1&moves=11-f`));
  await button(page, 'Resume that game').click();
  await isAt(page, SHOULDER);
  await page.reload();
  await shows(page, OWN);
});

test('a player’s own link is their game, and asks nothing', async () => {
  const page = await ownGame();
  await page.goto(site.url(`${SHOULDER}?deal=1&moves=s`));
  await isAt(page, SHOULDER);
  await shows(page, OWN);
  expect(await button(page, 'Resume that game').count()).toBe(0);
});

test('the skip link changes neither the game nor its address', async () => {
  const page = await ownGame();
  await page.goto(site.url(`${SHOULDER}#deal=5`));
  await page.locator('a[href="#main"]').press('Enter');
  await isAt(page, `${SHOULDER}#deal=5`);
  await shows(page, { deal: '5' });
});

test('the daily deal is winnable, asks nothing, and lasts through a reload', async () => {
  const page = await ownGame();
  await page.clock.setFixedTime(new Date('2026-12-26T12:00'));
  await fromMenu(page, 'Daily deal');
  await isAt(page, `${SHOULDER}#deal=daily-winnable`);
  await shows(page, { deal: '50000417' });
  await play(page, ['s', 's']);
  await page.reload();
  await shows(page, { deal: '50000417', moves: ['s', 's'] });
  await page.goBack();
  await shows(page, OWN);
});

test('after midnight, the game goes on under its number, and "Today’s deal" is the new one', async () => {
  const page = await site.open('play/klondike/');
  const openTodays = () => page.getByRole('link', { name: 'Today’s deal' }).click();
  await page.clock.setFixedTime(new Date('2026-12-25T23:59'));
  await openTodays();
  await shows(page, { deal: '20261225' });
  await play(page, ['s']);
  await page.clock.setFixedTime(new Date('2026-12-26T00:01'));
  await openTodays();
  await shows(page, { deal: '20261226', moves: [] });
  await page.clock.setFixedTime(new Date('2026-12-27T00:01'));
  await play(page, ['s']);
  await page.reload();
  await shows(page, { deal: '20261226', moves: ['s'] });
});

test('a pasted game of other rules is named, and can be opened', async () => {
  const page = await site.open(SHOULDER);
  await fromMenu(page, 'Choose a deal');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('Try https://example.org/play/little-napoleon/#deal=5&moves=s!');
  await page.keyboard.press('Enter');
  await page.getByText('That is a game of Little Napoleon.').waitFor();
  await page.getByRole('link', { name: 'Open it' }).click();
  await page.waitForURL(site.url('play/little-napoleon/#deal=5&moves=s'));
});

test.each([
  ['Chrome', 'AppleWebKit/537.36 Chrome/140', 1],
  ['Firefox, which would prompt', 'Gecko/20100101 Firefox/140', 0],
])('the site asks for lasting storage as suits %s', async (_, userAgent, times) => {
  const page = await site.open(SHOULDER, { userAgent });
  await page.evaluate('window.asked = 0; void (StorageManager.prototype.persist = async () => ++asked)');
  await play(page, ['s', 's']);
  await shows(page, { moves: ['s', 's'] });
  expect(await page.evaluate('asked')).toBe(times);
});
