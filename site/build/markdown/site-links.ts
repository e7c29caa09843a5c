import { defineHastPlugin, type HastPluginDefinition } from 'satteri';

/** The plain scripts in `dist/`, which the site serves too. */
const BUILT_SCRIPT = /^\.\.\/dist\/(.+\.js)$/;

/**
 * Where a link in Markdown leads on the site. The pages under `docs/` link to files, because they are also read
 * in the repository. Undefined if the site has no page for the file.
 */
export function siteHref(href: string, base: string): string | undefined {
  if (/^(#|[a-z]+:)/.test(href)) return href;
  if (href.startsWith('/')) return base + href.slice(1);
  const [, file = '', anchor] = /^([^#]*)(.*)$/.exec(href)!;
  const doc = /^(?:\.\/)?([\w-]+)\.md$/.exec(file)?.[1];
  if (doc) return `${base}docs/${doc}/${anchor}`;
  const script = BUILT_SCRIPT.exec(file)?.[1];
  if (script) return base + script;
  const page = /^\.\.\/site\/src\/pages\/(.+)\.(?:astro|mdx)$/.exec(file)?.[1];
  return page && base + `${page}/`.replace(/\bindex\/$/, '') + anchor;
}

export const siteLinks = (base: string): HastPluginDefinition =>
  defineHastPlugin({
    name: 'site-links',
    element: {
      filter: ['a'],
      visit(link, context) {
        const href = String(link.properties.href);
        context.setProperty(link, 'href', siteHref(href, base) ?? null);
        if (BUILT_SCRIPT.test(href)) context.setProperty(link, 'download', '');
      },
    },
  });
