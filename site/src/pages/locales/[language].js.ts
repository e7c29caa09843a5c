import type { APIRoute, GetStaticPaths } from 'astro';
import { localeScripts } from '../../lib/languages.ts';

export const getStaticPaths: GetStaticPaths = () =>
  [...localeScripts.keys()].map((language) => ({ params: { language } }));

/** A language's plain script, unchanged, for the site's own tables and anyone else's. */
export const GET: APIRoute = ({ params }) =>
  new Response(localeScripts.get(params.language!), { headers: { 'content-type': 'text/javascript' } });
