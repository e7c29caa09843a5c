import { expect } from 'vitest';

/** Won by banking three cards. */
const ENDING = {
  decks: 1,
  columns: 2,
  position: 'columns: KH QH | -; foundations: KC KS KD TH; stock: JH',
  autoBank: 'off',
};

function portalIn(page, id) {
  const section = page.locator(id);
  const table = section.locator('napoleon-solitaire');
  return {
    section,
    table,
    button: (name) => section.getByRole('button', { name, exact: true }),
    moves: () => table.evaluate(({ game }) => game.moves),
    draw: () => section.locator('[data-pile=s]').click(),
  };
}

/** Uses every button of the example in docs/portal.md, and then tries for help in its competition. */
export async function expectPortalToWork(page) {
  const { section, table, button, moves, draw } = portalIn(page, '#casual');
  const deal = () => table.evaluate(({ game }) => game.deal);
  await button('Tagesspiel').click();
  const daily = await deal();
  await table.evaluate((element) => element.newGame({ deal: 1 }));
  await button('Tagesspiel').click();
  expect([daily, await deal()]).toEqual([expect.stringMatching(/^20\d{6}$/), daily]);

  await table.evaluate((element, ending) => Object.assign(element, ending), ENDING);
  await section.locator('[data-card=QH] img[data-loaded]').waitFor();
  expect(await section.locator('[data-card=KH] svg').isVisible()).toBe(true);
  await section.getByRole('button', { name: 'Herz-Dame' }).waitFor();

  await button('Tipp (0)').click();
  await button('Tipp (1)').waitFor();
  expect(await section.locator('[part=message]').textContent()).toContain('Dieser Zug');

  await draw();
  await section
    .getByRole('timer')
    .filter({ hasText: /^[1-9]/ })
    .waitFor();
  await button('Pause').click();
  expect(await table.evaluate(({ paused }) => paused)).toBe(true);
  await button('Weiter').click();
  await button('Zurück').click();
  expect(await moves()).toEqual([]);
  await button('Abräumen').click();
  await section.locator('[part=message]', { hasText: 'Gewonnen! 4 Züge in' }).waitFor();

  const competition = portalIn(page, '#competition');
  await competition.draw();
  for (const key of ['u', 'Control+z']) await page.keyboard.press(key);
  expect((await competition.moves())[0]).toBe('s');
  expect(
    await competition.table.evaluate(async (each) => [each.undo(), await each.hint(), await each.solve()]),
  ).toEqual([false, undefined, { verdict: 'unknown' }]);
}
