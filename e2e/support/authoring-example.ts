import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { htmlPage } from './pages.ts';
import { root } from './server.ts';

/** The worked example of docs/authoring.md as a page, with its script at `src`. */
export function authoringExample(src: string): string {
  const [, example] = /```html\n([^]*?)```/.exec(readFileSync(join(root, 'docs/authoring.md'), 'utf8'))!;
  return htmlPage(`<main><h1>Lesson</h1>${example!.replace('napoleon-solitaire.js', src)}</main>`, '');
}

/** Reads the diagram, steps through the replay, and solves the puzzle after one mistake. */
export async function expectAuthoringExampleToWork(page: Page) {
  const [diagram, replay, puzzle] = await page.locator('napoleon-solitaire').all();
  for (const name of ['Highlighted: Ace of diamonds, Column 6.', 'Arrow: 5 of spades to column 2.'])
    await diagram!.getByRole('img', { name }).waitFor();
  expect(await diagram!.locator('[part~=mark]').count()).toBe(3);
  expect(await diagram!.locator('[part~=pile]').count()).toBe(12);
  expect(await diagram!.locator('[part~=caption]').textContent()).toContain('Two Aces');

  await replay!.getByRole('button', { name: 'Next note' }).click();
  expect(await replay!.locator('[aria-current] + p').textContent()).toBe('Three spades in a row.');
  await replay!.getByRole('slider').fill('2');
  expect(await replay!.evaluate(({ game }) => game.moves)).toEqual(['6-f', '12-f']);

  await puzzle!.evaluate((table) =>
    table.addEventListener('solitaire-solved', ({ detail }) => (window['solved'] = detail)),
  );
  const says = (text) => puzzle!.locator('[part~=message]', { hasText: text }).waitFor();
  await puzzle!.getByRole('application', { name: /Two Queens/ }).waitFor();
  await puzzle!.locator('[data-card=QS]').click();
  await says('Not that move. After it the game cannot be won');
  await puzzle!.locator('[data-card=QS][data-in="1"]').waitFor();
  await puzzle!.locator('[data-card=QH]').click();
  await says('Right. Go on. She was in the way.');
  await puzzle!.locator('[data-card=JH]').dragTo(puzzle!.locator('[data-pile=f3]'));
  await says('Solved');
  expect(await page.evaluate('solved')).toEqual({ moves: ['2-3', '2-f'], mistakes: 1, aided: false });
}
