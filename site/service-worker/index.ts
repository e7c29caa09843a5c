/** Keeps one whole version of the site, and serves it with or without a network. See docs/offline.md. */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;
/** Put in by `build/offline.ts`. */
declare const SITE_FILES: PrecacheEntry[];

const NOT_FOUND = '404.html';

const precache = new PrecacheController();
precache.addToCacheList(SITE_FILES);

/** The kept file that an address means, whatever its query, and with or without a final slash or `index.html`. */
function fileAt(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const path = origin + pathname.replace(/(?<=\/)index\.html$/, '');
  return [path, `${path}/`].find((file) => precache.getCacheKeyForURL(file));
}

const fromCacheFirst = async (request: Request, file: string): Promise<Response> =>
  (await precache.matchPrecache(file)) ?? fetch(request);

const fromNetworkFirst = (request: Request, file: string): Promise<Response> =>
  fetch(request).catch(async () => (await precache.matchPrecache(file)) ?? Response.error());

function answer(request: Request): Promise<Response> | undefined {
  if (request.method !== 'GET') return undefined;
  const file = fileAt(request.url);
  if (request.mode === 'navigate') {
    return file ? fromCacheFirst(request, file) : fromNetworkFirst(request, NOT_FOUND);
  }
  if (!file) return undefined;
  // A page that this version lacks has come from the server, and needs the server's scripts.
  const isForStranger = request.referrer && !fileAt(request.referrer);
  return isForStranger ? fromNetworkFirst(request, file) : fromCacheFirst(request, file);
}

/** Taking over drops the old version's files, so it waits while any other page may need them. */
async function takeOverIfAlone({ source }: ExtendableMessageEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length === 1)
    await self.skipWaiting();
  else source?.postMessage('blocked');
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => {
  void precache.activate(event);
  // So that the page of the first visit can also fetch its search or a language offline.
  event.waitUntil(self.clients.claim());
});
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event)));
self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
