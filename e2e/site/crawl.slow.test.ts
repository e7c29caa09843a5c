import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { variants } from 'napoleon-solitaire/engine';
import { expect, test } from 'vitest';
import { readLink } from '../../site/src/lib/link.ts';
import { root } from '../support/server.ts';
import { inspector } from './inspect.ts';
import { built, kindsOfPage, screens, sitemapOf, useSite } from './site.ts';

const site = useSite();
const listed = (await sitemapOf(built)).map(({ pathname }) => pathname);

type Visit = Awaited<ReturnType<Awaited<ReturnType<typeof inspector>>>>;

async function crawl(paths: string[], options = {}): Promise<Map<string, Visit>> {
  const visits = new Map<string, Visit>();
  const waiting = paths.values();
  async function work() {
    const inspect = await inspector(await site.newPage(options), new URL(site.url('')).origin);
    for (const path of waiting) visits.set(path, await inspect(site.url(path)));
  }
  // Two tabs share the list, so that one can work while the other waits for a frame.
  await Promise.all([work(), work()]);
  return visits;
}

const faultsOf = (visits: Map<string, Visit>) =>
  [...visits].flatMap(([path, { faults }]) => faults.map((fault) => `${path}: ${fault}`));

function isDead(link: URL, visits: Map<string, Visit>): boolean {
  const target = visits.get(link.pathname);
  if (!target) return link.pathname.endsWith('/') || !existsSync(join(built, link.pathname));
  if (link.hash.includes('=')) return !readLink(link, link.pathname.split('/')[2]!).attributes;
  return !!link.hash && !target.ids.includes(decodeURIComponent(link.hash.slice(1)));
}

test('the sitemap has two pages for each game, and one for each page of the manual', () => {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const expected = [
    ...variants.flatMap(({ id }) => [`/play/${id}/`, `/games/${id}/`]),
    ...docs.map((name) => `/docs/${name.slice(0, -'.md'.length)}/`),
  ];
  expect(listed).toEqual(expect.arrayContaining(expected));
});

test(
  'every page is sound, has its own title, is linked to, and has no dead link',
  { timeout: 900_000 },
  async () => {
    const visits = await crawl([...listed, '/search/', '/404.html']);
    expect.soft(faultsOf(visits)).toEqual([]);

    const pages = [...visits.values()];
    expect.soft(new Set(pages.map(({ title }) => title)).size).toBe(visits.size);
    expect.soft(pages.filter(({ description }) => !description).map(({ title }) => title)).toEqual([]);

    const links = [...visits].flatMap(([from, { links }]) =>
      links.filter((link) => link.startsWith(site.url(''))).map((link) => ({ from, to: new URL(link) })),
    );
    const dead = links.filter(({ to }) => isDead(to, visits));
    expect.soft(dead.map(({ from, to }) => `${from} → ${to.pathname}${to.hash}`)).toEqual([]);
    const reached = new Set(
      links.filter(({ from, to }) => from !== to.pathname).map(({ to }) => to.pathname),
    );
    expect(listed.filter((path) => !reached.has(path))).toEqual([]);
  },
);

test('each kind of page is sound on a phone, in the dark', { timeout: 300_000 }, async () => {
  expect(faultsOf(await crawl(kindsOfPage, { ...screens.phone, colorScheme: 'dark' }))).toEqual([]);
});

test('the inspection notices a page that is not sound', async () => {
  const page = await site.newPage();
  const inspect = await inspector(page, new URL(site.url('')).origin);
  const body = `<!doctype html><script src="/napoleon-solitaire.js" defer></script><img src="/missing.png">
    <napoleon-solitaire variant="klondyke">Loading</napoleon-solitaire>
    <p style="height: 2000px; background: gold">This is pushed down when the table arrives.</p>
    <napoleon-solitaire>Not lazy</napoleon-solitaire><footer>The end</footer>`;
  await page.route(site.url('unsound/'), (route) => route.fulfill({ contentType: 'text/html', body }));
  const faults = (await inspect(site.url('unsound/'))).faults.join('\n');
  for (const fault of ['missing.png', 'klondyke', 'layout shift', 'below the fold', 'image-alt']) {
    expect(faults).toContain(fault);
  }
});
