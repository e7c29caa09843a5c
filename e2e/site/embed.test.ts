import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/server.ts';
import { copy, emptyFolder, paste } from './pasting.ts';
import { gameIn, useSite } from './site.ts';

const site = useSite();

test('the quick start’s snippet works in an empty file', async () => {
  const snippet = await copy(await site.open('embed/'), 'Copy');
  expect(snippet).toContain(site.url('napoleon-solitaire.js'));
  const pasted = await paste(site, snippet);
  await pasted.locator('[data-pile=s]').click();
  expect((await gameIn(pasted))!.moves).toContain('s');
});

test('the downloaded script is the built one, and works beside the page', async () => {
  const page = await site.open('embed/');
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a[download]').click()]);
  const folder = await emptyFolder();
  const script = join(folder, download.suggestedFilename());
  await download.saveAs(script);
  const [saved, built] = await Promise.all([
    readFile(script),
    readFile(join(root, 'dist/napoleon-solitaire.js')),
  ]);
  expect(saved.equals(built)).toBe(true);
  const pasted = await paste(site, (await page.locator('pre').nth(1).textContent())!, folder);
  expect((await gameIn(pasted))!.rules.columns).toBe(8);
});
