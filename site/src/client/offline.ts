import { routes } from '../lib/routes.ts';

/** Whether the browser has the whole site. */
export type OfflineState = 'kept' | 'downloading' | 'not-kept';

/** `blocked`: the player asked for the new version, but another page of the site is using the old one. */
export type VersionNews = 'none' | 'outdated' | 'blocked' | 'update-failed' | 'gone';

interface Display {
  showState(state: OfflineState): void;
  showNews(news: VersionNews): void;
}

const nextEvent = (target: EventTarget, type: string): Promise<Event> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** A cache can be wiped at any time, so the worker is asked to look. It mends what it can. */
function checkCache(worker: ServiceWorker, display: Display): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => display.showState(data as OfflineState);
  worker.postMessage('check', [port2]);
}

/** Waits for the download of a version, if one is under way, and says how it went. */
async function followDownload(registration: ServiceWorkerRegistration, display: Display): Promise<void> {
  const { installing, active } = registration;
  if (!active) display.showState('downloading');
  if (installing) await nextEvent(installing, 'statechange');
  const failed = installing?.state === 'redundant' && !registration.installing;
  if (active && registration.waiting) display.showNews('outdated');
  else if (active && failed) display.showNews('update-failed');
  else if (failed) display.showState('not-kept');
  else if (!active) checkCache((await navigator.serviceWorker.ready).active!, display);
}

/** Whether the server's answer for the worker's script means that the site has left this address. An outage does not. */
function meansGone({ type, status, ok, headers }: Response): boolean {
  const isAnotherPage = ok && !!headers.get('Content-Type')?.includes('html');
  return type === 'opaqueredirect' || [403, 404, 410].includes(status) || isAnotherPage;
}

/** Browsers keep a worker for good, whatever has become of its script, so the page must remove it. */
async function lookForNewVersion(registration: ServiceWorkerRegistration, display: Display): Promise<void> {
  try {
    await registration.update();
    if (!registration.installing && !registration.waiting) display.showNews('none');
  } catch {
    const answer = await fetch(routes.serviceWorker, { cache: 'no-store', redirect: 'manual' });
    if (!meansGone(answer)) return display.showNews('update-failed');
    await registration.unregister();
    // Workbox ends the name of its cache with the scope.
    for (const name of await caches.keys()) if (name.endsWith(registration.scope)) await caches.delete(name);
    display.showNews('gone');
  }
}

async function checkSite(display: Display): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(routes.serviceWorker);
    registration.onupdatefound = () => followDownload(registration, display);
    void followDownload(registration, display);
    if (!registration.active) return;
    checkCache(registration.active, display);
    await lookForNewVersion(registration, display);
  } catch {
    // There is no network, or the browser allows no service worker here. The page works as it is.
  }
}

/** Has the browser keep the whole site, and checks on it whenever the page or the network comes back. */
export async function keepSiteOffline(display: Display): Promise<void> {
  // The download waits for the page's own files.
  if (document.readyState !== 'complete') await nextEvent(window, 'load');
  const check = (): unknown => document.hidden || checkSite(display);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  await checkSite(display);
}

/**
 * Changes to the waiting version, and reloads. Only the player may ask for this. Asked while a page is loading,
 * Chromium can put the change off for minutes, and the reload would then come in the middle of a game.
 */
export async function updateNow(display: Display): Promise<void> {
  const workers = navigator.serviceWorker;
  const { waiting } = await workers.ready;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => location.reload();
  workers.onmessage = () => display.showNews('blocked');
  waiting.postMessage('take over');
}
