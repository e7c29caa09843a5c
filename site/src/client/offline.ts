import { routes } from '../lib/routes.ts';

/** `blocked`: the player asked for the new version, but another page of the site is using the old one. */
export type OfflineState = 'kept' | 'outdated' | 'blocked';

type Report = (state: OfflineState) => void;

/** Gives up the address if the site has left it, as when the dev server takes the port of a preview. */
async function lookForNewVersion(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    const { status } = await fetch(routes.serviceWorker, { cache: 'no-store' });
    if (status === 404) await registration.unregister();
  }
}

function watchVersions(registration: ServiceWorkerRegistration, report: Report): void {
  const look = (): void => {
    registration.installing?.addEventListener('statechange', look, { once: true });
    report(registration.waiting ? 'outdated' : 'kept');
  };
  registration.addEventListener('updatefound', look);
  look();
}

/** The download waits for the page's own files. */
const pageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === 'complete' ? resolve(true) : addEventListener('load', resolve),
  );

/** Has the browser keep the whole site. The first report comes once it has. */
export async function keepSiteOffline(report: Report): Promise<void> {
  await pageLoaded();
  try {
    const workers = navigator.serviceWorker;
    const wasKept = !!workers.controller;
    await workers.register(routes.serviceWorker);
    const registration = await workers.ready;
    watchVersions(registration, report);
    if (wasKept) await lookForNewVersion(registration);
  } catch {
    // There is no network, or the browser allows no service worker here. The page works as it is.
  }
}

/**
 * Changes to the waiting version, and reloads. Only the player may ask for this. Asked while a page is loading,
 * Chromium can put the change off for minutes, and the reload would then come in the middle of a game.
 */
export async function updateNow(report: Report): Promise<void> {
  const workers = navigator.serviceWorker;
  const { waiting } = await workers.ready;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => location.reload();
  workers.onmessage = () => report('blocked');
  waiting.postMessage('take over');
}
