import { describe, expect, it } from 'vitest';
import { usePages } from '../support/pages.ts';
import { finger, gameOf, pointOf } from '../support/player.ts';
import { fullPage, screenOf } from './covering.ts';

const rig = usePages();

async function openOnPhone(attributes: string) {
  const page = await rig.open(fullPage(`auto-bank="off" ${attributes}`), screenOf(360, 740));
  await page.locator('[data-card]').first().waitFor();
  return page;
}

const movesOn = async (page) => (await gameOf(page)).moves.join(' ');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Blocks the main thread for a second. Taps then arrive as up, up, click, click. */
const stallNow = (page) =>
  page.evaluate(() => {
    setTimeout(() => {
      const end = performance.now() + 1000;
      while (performance.now() < end);
    });
  });

describe.each([
  ['a page that keeps up', () => {}],
  ['a page that stalls', stallNow],
])('on %s', (_, stall) => {
  async function tapAt(page, points, gap = 120) {
    const { tap, rest } = await finger(page);
    await stall(page);
    for (const point of points) await tap(point, gap);
    await rest();
  }

  it('draws 20 cards at 20 quick taps', async () => {
    const page = await openOnPhone('deal="1"');
    await tapAt(page, Array(20).fill(await pointOf(page, 's')));
    expect((await gameOf(page)).moves).toEqual(Array(20).fill('s'));
  });

  it('plays two moves at quick taps on two piles', async () => {
    const page = await openOnPhone('columns="2" position="columns: 2H AH | 2S AS; stock: ..."');
    await tapAt(page, [await pointOf(page, '1'), await pointOf(page, '2')]);
    expect(await movesOn(page)).toBe('1-f 2-f');
  });

  it.each([
    ['one card at a double tap', 120, 'w-f'],
    ['two cards at two taps', 420, 'w-f w-f'],
  ])('banks %s', async (_, gap, moves) => {
    const page = await openOnPhone('columns="1" position="columns: KD; waste: 4H 3H 2H AH; stock: ..."');
    await tapAt(page, Array(2).fill(await pointOf(page, 'w')), gap);
    expect(await movesOn(page)).toBe(moves);
  });

  describe.each([
    ['a button of a dialog', 'Restart', 'Keep playing'],
    ['a button of the menu', 'More', 'Pause'],
    ['Resume', 'More Pause', 'Resume'],
    ['a button that opens another panel', 'More', 'Settings'],
    ['a button that opens a dialog', '', 'New game'],
  ])('a double tap on %s', (_, before, name) => {
    it('presses that alone', async () => {
      const page = await openOnPhone('deal="1"');
      await page.locator('napoleon-solitaire').evaluate((table) => table.play('s'));
      const button = (name) => page.getByRole('button', { name, exact: true }).last();
      for (const each of before.split(' ').filter(Boolean)) await button(each).click();
      const point = await centreOf(button(name));
      // Gathers the buttons, and other parts of a dialog, that a click reaches.
      await page.locator('[part=frame]').evaluate((frame) => {
        window.pressed = new Set();
        frame.addEventListener(
          'click',
          ({ target }) => target.matches('.felt, .felt *') || pressed.add(target.closest('button') ?? target),
          { capture: true },
        );
      });
      await tapAt(page, [point, point]);
      expect([await movesOn(page), await page.evaluate('pressed.size')]).toEqual(['s', 1]);
      expect(await page.locator('.lifted, .refusal').count()).toBe(0);
    });
  });
});

it('takes a tap on a card soon after a dialog has closed, and two quick taps on Undo', async () => {
  const page = await openOnPhone('deal="1" moves="s s s"');
  const undo = await centreOf(page.getByRole('button', { name: 'Undo' }));
  const stock = await pointOf(page, 's');
  await page.getByRole('button', { name: 'Rules' }).click();
  const close = await centreOf(page.getByRole('button', { name: 'Close' }));
  const { tap, rest } = await finger(page);
  for (const point of [close, stock, undo, undo]) await tap(point).then(rest);
  expect(await movesOn(page)).toBe('s s');
});

it('puts a card back at a tap on the felt well below a column that would take it', async () => {
  const page = await openOnPhone('columns="3" position="columns: 7H | 8S | 8D; stock: ..."');
  const [card, host] = [await pointOf(page, '1'), await pointOf(page, '2')];
  const { tap, rest } = await finger(page);
  await tap(card).then(rest);
  expect(await page.locator('.lifted').count()).toBe(1);
  await tap({ x: host.x, y: host.y + 140 }).then(rest);
  expect([await movesOn(page), await page.locator('.lifted').count()]).toEqual(['', 0]);
});

it('plays nothing at a click on a buried card of the waste', async () => {
  const page = await rig.open(fullPage('columns="1" position="columns: KD; waste: 9C 5D AH; stock: ..."'));
  await page.locator('[data-card="9C"]').click({ position: { x: 9, y: 9 } });
  await page.locator('[part=message]', { hasText: 'Only the top card of the waste' }).waitFor();
  expect(await movesOn(page)).toBe('');
});

it('neither undoes nor plays on at a double-click that turns a card up', async () => {
  const page = await rig.open(fullPage('variant="klondike" draw="3" deal="5" auto-bank="off"'));
  const { x, y } = await centreOf(page.locator('[data-card="6S"]'));
  await page.mouse.dblclick(x, y);
  const game = await page
    .locator('napoleon-solitaire')
    .evaluate(({ game }) => [game.moveCount, game.canRedo]);
  expect(game).toEqual([1, false]);
});

it('presses a button once for a held Enter, but goes on with Undo', async () => {
  const page = await rig.open(fullPage('deal="1" moves="s s s s"'));
  async function holdEnter(name) {
    await page.getByRole('button', { name }).focus();
    for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }
  await holdEnter('Undo');
  expect(await movesOn(page)).toBe('s');
  await page.getByRole('button', { name: 'Rules' }).click();
  await holdEnter('Close');
  expect(await page.locator('dialog[open]').count()).toBe(0);
  await page.evaluate('window.deals = 0; addEventListener("solitaire-start", () => deals++)');
  await holdEnter('New game');
  expect(await page.evaluate('deals')).toBe(1);
});
