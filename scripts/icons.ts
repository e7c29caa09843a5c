// Draws the site's home-screen icons from its icon.svg.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { root } from './build/paths.ts';
import { chromiumArgs, findChromium } from './find-browser.ts';

const FOLDER = join(root, 'site/public');
const ICONS = [
  { size: 192, purpose: 'any' },
  { size: 512, purpose: 'any' },
  { size: 180, purpose: 'maskable' },
  { size: 512, purpose: 'maskable' },
] as const;

const svg = await readFile(join(FOLDER, 'icon.svg'), 'utf8');
const felt = /<rect [^>]*fill="(.+?)"/.exec(svg)![1];
/** A phone cuts its own shape from a maskable icon, and promises only the middle 80%. */
const STYLES = { any: '', maskable: `padding: 12vw; background: ${felt}` };

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
try {
  for (const { size, purpose } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<!doctype html><body style="display: grid; margin: 0; ${STYLES[purpose]}">${svg}`);
    await page.screenshot({ path: join(FOLDER, `icons/${purpose}-${size}.png`), omitBackground: true });
  }
} finally {
  await browser.close();
}
