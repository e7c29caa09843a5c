import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeFindings } from '../support/browser.ts';
import { pointerPlayer } from '../support/player.ts';
import { copy, paste } from './pasting.ts';
import { button, gameIn, PATIENT, play, screens, tableIn, useSite } from './site.ts';

const site = useSite();

const FORMATS = { Tag: 'Copy the tag', 'Whole file': 'Copy the file', Iframe: 'Copy the iframe' };

async function openBuilder(fragment = '', options?: BrowserContextOptions): Promise<Page> {
  const page = await site.open(`embed/builder/${fragment}`, options);
  await page
    .locator('details')
    .evaluateAll((groups) => groups.forEach((group) => group.setAttribute('open', '')));
  return page;
}

async function output(page: Page, format = 'Tag'): Promise<string> {
  await page.getByRole('radio', { name: format }).check();
  return copy(page, FORMATS[format]);
}

const field = (page: Page, label: string) => page.locator('form').getByLabel(label, { exact: true });
const snippet = (page: Page) => page.locator('#snippet').textContent();

/** What is said beside a field, which is also its description for a screen reader. */
const noteOn = (page: Page, label: string) =>
  expect.poll(() => field(page, label).evaluate((it) => it.ariaDescribedByElements[0].textContent), PATIENT);

/** The colours and type of all that the table draws. */
async function looksOf(area) {
  await area.locator('[data-card]').first().waitFor();
  return tableIn(area).evaluate((table) =>
    ['frame', 'table', 'bar', 'new-game', 'title', 'card-face', 'card-back', 'column'].map((part) => {
      const { color, backgroundColor, backgroundImage, borderColor, fontFamily } = getComputedStyle(
        table.shadowRoot.querySelector(`[part~=${part}]`),
      );
      return { part, color, backgroundColor, backgroundImage, borderColor, fontFamily };
    }),
  );
}

test('the tag gives the game that the preview shows', async () => {
  const page = await openBuilder();
  await field(page, 'Start from').selectOption('Klondike');
  await field(page, 'Deal').fill('617');
  await field(page, 'Columns').selectOption('5');
  await field(page, 'Take-backs').selectOption('No');
  await field(page, 'Pick a colour: Felt').fill('#551122');
  await field(page, 'Left-handed').check();
  await field(page, 'Save under this name').fill('mine');
  const pasted = await paste(site, await output(page));

  expect(await gameIn(page)).toMatchObject({ deal: '617', rules: { decks: 1, columns: 5, takeBack: false } });
  expect(await gameIn(pasted)).toEqual(await gameIn(page));
  for (const each of [page, pasted]) {
    const looks = await tableIn(each).evaluate((table) => [
      getComputedStyle(table).getPropertyValue('--solitaire-felt'),
      table['leftHanded'],
    ]);
    expect(looks).toEqual(['#551122', true]);
  }
  expect(await tableIn(pasted).getAttribute('storage-key')).toBe('mine');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await button(page, 'Start again').click();
  expect(await gameIn(page)).toMatchObject({ rules: { columns: 12 } });
});

test.each([
  ['light', ''],
  ['dark', ''],
  ['dark', '&theme=page'],
] as const)('all three outputs look like the preview on a %s system %s', async (colorScheme, theme) => {
  const page = await openBuilder(`#deal=1&surface=%23202040${theme}`, { colorScheme });
  const preview = await looksOf(page);
  const isDark = colorScheme === 'dark' && !theme;
  expect(preview[0].backgroundColor).toBe(isDark ? 'rgb(21, 48, 42)' : 'rgb(39, 105, 79)');
  for (const format of Object.keys(FORMATS)) {
    const pasted = await paste(site, await output(page, format), undefined, { colorScheme });
    expect(await looksOf(format === 'Iframe' ? pasted.frameLocator('iframe') : pasted), format).toEqual(
      preview,
    );
  }
});

test('the whole file is as wide as a phone, and speaks the chosen language', async () => {
  const page = await openBuilder();
  await field(page, 'Language').selectOption('Deutsch');
  await button(page, 'Neues Spiel').waitFor();
  const pasted = await paste(site, await output(page, 'Whole file'), undefined, screens.phone);
  await button(pasted, 'Neues Spiel').waitFor();
  expect(await tableIn(pasted).evaluate((table) => table.clientWidth)).toBe(360);
  expect(await pasted.title()).toBe('Napoleon’s Shoulder');
});

test('it warns of colours that cannot be read in a theme that a reader may get', async () => {
  const page = await openBuilder('', { colorScheme: 'dark' });
  await field(page, 'Surface').fill('#202040');
  await noteOn(page, 'Surface').toMatch(/toolbar’s text will be hard to read in the light theme/);
  await field(page, 'Theme').selectOption('Dark');
  await noteOn(page, 'Surface').toBe('');
  await field(page, 'Text').fill('rgb(255 255 255 / 20%)');
  await noteOn(page, 'Text').toMatch(/hard to read: /);
});

test('it names a wrong value beside its field, and keeps what is typed as text', async () => {
  const page = await openBuilder();
  const typed = '"><img src=x></title>';
  await field(page, 'Title').fill(typed);
  await field(page, 'Felt').fill('red; position: fixed');
  await field(page, 'Passes').fill('0');
  await noteOn(page, 'Felt').toMatch(/^"red; position: fixed" is not a colour/);
  await noteOn(page, 'Passes').toMatch(/^"0" is not allowed/);
  expect(await field(page, 'Passes').getAttribute('aria-invalid')).toBe('true');
  expect(await axeFindings(page)).toEqual([]);

  await field(page, 'Passes').fill('');
  await field(page, 'Marks').fill('nonsense');
  await field(page, 'Language').selectOption('Français');
  await noteOn(page, 'Passes').toBe('');
  await noteOn(page, 'Marks').toMatch(/nonsense/);

  const pasted = await paste(site, await output(page, 'Whole file'));
  expect([await tableIn(pasted).getAttribute('game-name'), await pasted.title()]).toEqual([typed, typed]);
  expect(await tableIn(pasted).getAttribute('style')).not.toContain('fixed');
  expect([await page.locator('img').count(), await pasted.locator('img').count()]).toEqual([0, 0]);
});

test('a reload loses nothing: not a wrong value, nor the moves played', async () => {
  const page = await openBuilder();
  await field(page, 'Start from').selectOption('Diplomat');
  await field(page, 'Ink').fill('not yet a colour');
  await field(page, 'Moves').fill('{One, two & three}');
  await field(page, 'Sound').check();
  await page.getByRole('radio', { name: 'Iframe' }).check();
  await play(page, ['s', 's']);
  const state = async () => [await snippet(page), await field(page, 'Ink').inputValue(), await gameIn(page)];
  const before = await state();
  await page.reload();
  expect(await state()).toEqual(before);
  expect(await snippet(await site.open(page.url()))).toBe(before[0]);
});

test('an address with mistakes fills in the rest, and says what they are', async () => {
  const page = await openBuilder('#variant=spider&dael=5&columns=6');
  await page.getByText('A link has no "dael". The nearest name is "deal".').waitFor();
  await noteOn(page, 'Start from').toMatch(/spider/);
  expect(await field(page, 'Columns').inputValue()).toBe('6');
});

test('choices in the preview’s own Settings reach the tag, and the form can change them again', async () => {
  const page = await openBuilder();
  await tableIn(page).locator('[part~=menu]').click();
  await button(page.getByRole('dialog'), 'Settings').click();
  await tableIn(page).locator('[part=theme] select').selectOption('dark');
  await tableIn(page).locator('[part=four-color] input').check();
  expect(await snippet(page)).toMatch(/four-color\s[^]*theme="dark"/);
  await page.keyboard.press('Escape');

  const game = await gameIn(page);
  await field(page, 'Theme').selectOption('Light');
  expect((await looksOf(page))[0].backgroundColor).toBe('rgb(39, 105, 79)');
  expect(await gameIn(page)).toEqual(game);
});

test('playing on the preview makes a replay, and Back undoes that', async () => {
  const page = await openBuilder();
  const { play: drag } = await pointerPlayer(page, 'mouse');
  await page.locator('[data-card]').first().waitFor();
  await drag('s');
  const played = (await gameIn(page))!;
  await button(page, 'A replay').click();
  const pasted = await paste(site, await output(page));
  expect(await tableIn(pasted).evaluate(({ mode, deal, moves }) => [mode, deal, moves])).toEqual([
    'replay',
    played.deal,
    played.moves.join(' '),
  ]);
  await page.goBack();
  await expect.poll(() => snippet(page), PATIENT).not.toContain('replay');
  expect(await gameIn(page)).toEqual(played);
});

test('playing on the preview makes a position, then a puzzle with two answers', async () => {
  const page = await openBuilder('#deal=1');
  await play(page, ['s']);
  const { position } = (await gameIn(page))!;
  await button(page, 'A position').click();
  await button(page, 'A puzzle').dispatchEvent('click');
  await page.getByText('Then play an answer').waitFor();
  await play(page, ['11-f']);
  await button(page, 'A puzzle').click();
  await page.getByLabel('Play freely').check();
  await play(page, ['s', 's']);
  await button(page, 'A puzzle').click();
  expect(await field(page, 'Solution').inputValue()).toBe('11-f / s s');

  const pasted = await paste(site, await output(page));
  expect((await gameIn(pasted))!.position).toBe(position);
  await play(pasted, ['11-f']);
  await pasted.locator('[part~=message]').getByText('Solved').waitFor();
});

test('the builder and the reference cover every attribute that the element has', async () => {
  const page = await openBuilder();
  const attributes: string[] = await page.evaluate(
    () => customElements.get('napoleon-solitaire')!['observedAttributes'],
  );
  const fields = await page.locator('form [name]').evaluateAll((all) => all.map((field) => field['name']));
  expect(fields).toEqual(expect.arrayContaining(attributes));
  expect(new Set(fields).size).toBe(fields.length);
  await page.goto(site.url('embed/reference/'));
  expect((await page.locator('[id^=attribute-] dt').allTextContents()).sort()).toEqual(attributes.sort());
});
