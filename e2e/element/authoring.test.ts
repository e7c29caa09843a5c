import { expect, it } from 'vitest';
import { authoringExample, expectAuthoringExampleToWork } from '../support/authoring-example.ts';
import { axeFindings } from '../support/browser.ts';
import { PHONE, tag, usePages } from '../support/pages.ts';

const rig = usePages();
const example = authoringExample('/napoleon-solitaire.js');

const boxOf = (locator) => locator.boundingBox();
const bottomOf = ({ y, height }) => y + height;

it('runs the example in the docs, with nothing for axe to find', async () => {
  const page = await rig.open(example);
  await expectAuthoringExampleToWork(page);
  expect(await axeFindings(page)).toEqual([]);
});

it('keeps the height of a diagram that has a bad attribute', async () => {
  const page = await rig.open(
    tag('mode=view') + tag('mode=view variant=Spider') + tag('mode=view theme=pink'),
  );
  await page.getByText('No game is called "Spider", or anything like it.').waitFor();
  const tables = await page.locator('napoleon-solitaire').all();
  const heights = await Promise.all(tables.map(async (table) => (await boxOf(table)).height));
  expect(new Set(heights).size).toBe(1);
});

it('marks no hidden card, and keeps a mark on its card in print', async () => {
  const position = 'columns: #7H 9C | 7H 6S; stock: ...';
  const page = await rig.open(tag(`mode=view columns=2 position="${position}" marks="7H"`));
  const [mark, card] = [page.locator('[part=mark]'), page.locator('[data-card="7H"]')];
  expect(await mark.getAttribute('aria-label')).toBe('Highlighted: 7 of hearts, Column 2.');
  await page.emulateMedia({ media: 'print' });
  const [marked, drawn] = [await boxOf(mark), await boxOf(card)];
  for (const side of ['x', 'y', 'width']) expect(marked[side]).toBeCloseTo(drawn[side], 0);
});

it('lists a replay below the cards on a phone, for the keyboard too, and copies all of it', async () => {
  const attributes =
    'variant="napoleons-shoulder" deal="43" moves="6-f {&lt;b&gt;&quot;Up&quot; &amp; away} 12-f" game-name="Mine" mode="replay" marks="AD 6-f" column-numbers="true"';
  const page = await rig.open(tag(attributes), PHONE);
  await page.getByRole('button', { name: '1 Bank A♦' }).tap();
  expect(await page.locator('[part=comment]').textContent()).toBe('<b>"Up" & away');
  expect(await page.getByRole('status').last().textContent()).toMatch(/to a foundation. <b>"Up"/);
  const [felt, notes] = [page.locator('[part=table]'), page.locator('[part=notes]')];
  expect((await boxOf(notes)).y).toBeGreaterThanOrEqual(bottomOf(await boxOf(felt)));
  await page.keyboard.press('ArrowRight');
  expect(await page.locator('[aria-current]:focus').textContent()).toContain('Bank A♥');
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('button', { name: 'Copy as a tag' }).tap();
  expect(await page.getByRole('textbox').inputValue()).toBe(tag(attributes));
});
