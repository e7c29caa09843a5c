import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';

const NOT_IN_SITEMAP = /^(404|search|frame)\b/;

function sitemap(root: URL, paths: string[]): string {
  const entries = paths
    .filter((path) => !NOT_IN_SITEMAP.test(path))
    .sort()
    .map((path) => `  <url><loc>${new URL(path, root).href.replaceAll('&', '&amp;')}</loc></url>`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}

async function writeSearchIndex(folder: URL): Promise<number> {
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(errors.join('\n'));
  const added = await index.addDirectory({ path: fileURLToPath(folder) });
  const written = await index.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', folder)) });
  await pagefind.close();
  const faults = [...added.errors, ...written.errors];
  if (faults.length) throw new Error(faults.join('\n'));
  return added.page_count;
}

/** Adds the sitemap and the search index to a finished build. `root` is the address of the home page. */
export const sitemapAndSearch = (root: URL): AstroIntegration => ({
  name: 'sitemap-and-search',
  hooks: {
    async 'astro:build:done'({ dir, pages, logger }) {
      const paths = pages.map(({ pathname }) => pathname);
      await writeFile(new URL('sitemap.xml', dir), sitemap(root, paths));
      logger.info(`Read ${await writeSearchIndex(dir)} pages for search.`);
    },
  },
});
