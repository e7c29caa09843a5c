import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { APIRoute, GetStaticPaths } from 'astro';
import { shippedLanguages } from 'napoleon-solitaire/messages';

export const getStaticPaths: GetStaticPaths = () =>
  shippedLanguages.map(({ tag }) => ({ params: { language: tag } }));

/** A language's plain script, unchanged, for the site's own tables and anyone else's. */
export const GET: APIRoute = async ({ params }) => {
  const file = createRequire(import.meta.url).resolve(
    `napoleon-solitaire/dist/locales/${params.language}.js`,
  );
  return new Response(await readFile(file, 'utf8'), { headers: { 'content-type': 'text/javascript' } });
};
