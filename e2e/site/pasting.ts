import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { button, clipboardOf, type useSite } from './site.ts';

export async function emptyFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'pasted-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** Opens a file that holds this HTML and nothing else. */
export async function paste(
  site: ReturnType<typeof useSite>,
  html: string,
  folder?: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const file = join(folder ?? (await emptyFolder()), 'index.html');
  await writeFile(file, html);
  return site.open(pathToFileURL(file).href, options);
}

export async function copy(page: Page, label: string): Promise<string> {
  await button(page, label).click();
  await page.getByText('Copied.').waitFor();
  return clipboardOf(page);
}
