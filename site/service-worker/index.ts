/** Keeps one whole version of the site, and serves it with or without a network. See docs/offline.md. */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** Put in by `build/offline.ts`. */
declare const SITE_FILES: PrecacheEntry[];

const NOT_FOUND = '404.html';

const files = new Map(SITE_FILES.map((file) => [new URL(file.url, self.location.href).href, file]));

/** A page has no `integrity`, since its host may add to it. It is known by the revision that is written in it. */
async function isOfThisVersion(request: Request, response: Response): Promise<boolean> {
  const file = files.get(request.url);
  return file && !file.integrity ? (await response.clone().text()).includes(file.revision!) : response.ok;
}

const precache = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisVersion(request, response)) ? response : null,
    },
  ],
});
precache.precache([...files.values()]);

/** An address means the same file whatever its query, and with or without a final slash or `index.html`. */
function spellingsOf({ origin, pathname }: URL): URL[] {
  const path = origin + pathname.replace(/(?<=\/)index\.html$/, '');
  return [new URL(path), new URL(`${path}/`)];
}

const isKept = (address: string): boolean =>
  spellingsOf(new URL(address)).some(({ href }) => files.has(href));

// A page that this version lacks has come from the server, and needs the server's scripts.
registerRoute(
  ({ request: { mode, referrer, url } }) =>
    mode !== 'navigate' && !!referrer && !isKept(referrer) && isKept(url),
  new NetworkOnly(),
);
registerRoute(new PrecacheRoute(precache, { urlManipulation: ({ url }) => spellingsOf(url) }));
registerRoute(new NavigationRoute(new NetworkOnly()));
// Either there is no network, or a file is missing from the cache and the server has only a newer one.
setCatchHandler(async ({ request }) => {
  const file = request.mode === 'navigate' ? NOT_FOUND : request.url;
  return (await precache.matchPrecache(file)) ?? fetch(request);
});

async function missingFiles(): Promise<string[]> {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return [...files.keys()].filter((url) => !kept.has(precache.getCacheKeyForURL(url)!));
}

/** The precache mends only files that are asked for and have an `integrity`. This fetches all that it lacks. */
async function mend(event: ExtendableEvent): Promise<void> {
  const { cacheName, plugins } = precache.strategy;
  const strategy = new CacheFirst({ cacheName, plugins });
  for (const url of await missingFiles()) {
    const request = new Request(url, { integrity: files.get(url)!.integrity, cache: 'reload' });
    await Promise.all(strategy.handleAll({ event, request }));
  }
}

/** Tells a page whether the whole site is kept, and mends the cache if it is not. */
async function checkCache(event: ExtendableMessageEvent): Promise<void> {
  const page = event.ports[0]!;
  if ((await missingFiles()).length) {
    page.postMessage('downloading');
    await mend(event).catch(console.warn);
  }
  page.postMessage((await missingFiles()).length ? 'not-kept' : 'kept');
}

/** Taking over drops the old version's files, so it waits while any other page may need them. */
async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length === 1)
    await self.skipWaiting();
  else source?.postMessage('blocked');
}

// So that the page of the first visit can also fetch its search or a language offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'check') event.waitUntil(checkCache(event));
  // The pages of every earlier version ask in these words.
  if (event.data === 'take over') event.waitUntil(takeOverIfAlone(event));
});
