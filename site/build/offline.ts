import { hash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';

/** Browsers look here for the next version, so the name may never change. */
const WORKER = 'service-worker.js';
const SOURCE = fileURLToPath(new URL('../service-worker/index.ts', import.meta.url));

/** What no page asks for, such as Pagefind's own search boxes. */
const NOT_KEPT = /^(service-worker\.js$|sitemap\.xml$|pagefind\/pagefind-(.*ui|highlight)\.)/;

const REVISION_TAG = /<meta name="revision" content="\w+">/;

/** Writes a page's hash into the page, where the worker can find it whatever a host has added. */
async function stampPage(file: string): Promise<string> {
  const html = (await readFile(file, 'utf8')).replace(REVISION_TAG, '');
  const revision = hash('sha256', html).slice(0, 16);
  await writeFile(file, html.replace(/<\/head>|$/, `<meta name="revision" content="${revision}">$&`));
  return revision;
}

/** Every file can be checked, so a half-finished release or a stale proxy fails the download instead of spoiling it. */
async function entryFor(folder: string, path: string): Promise<PrecacheEntry> {
  const url = `./${path}`.replace(/\/index\.html$/, '/');
  if (path.endsWith('.html')) return { url, revision: await stampPage(join(folder, path)) };
  const digest = hash('sha256', await readFile(join(folder, path)), 'base64');
  return { url, revision: digest.slice(0, 12), integrity: `sha256-${digest}` };
}

/** Writes the service worker of a built site, and returns how many files it keeps. */
export async function writeServiceWorker(folder: string): Promise<number> {
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !NOT_KEPT.test(path))
    .sort();
  const files = await Promise.all(paths.map((path) => entryFor(folder, path)));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { SITE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: SOURCE, formats: ['iife'], name: 'worker', fileName: () => WORKER },
    },
  });
  return files.length;
}

/** Must come after every integration that adds files to the build. */
export const offline = (): AstroIntegration => ({
  name: 'offline',
  hooks: {
    async 'astro:build:done'({ dir, logger }) {
      logger.info(`Listed ${await writeServiceWorker(fileURLToPath(dir))} files to keep offline.`);
    },
  },
});
