import { routes } from '../lib/routes.ts';

/** A version that was downloaded earlier takes over as a page opens, before anything has been done on it. */
async function moveToWaitingVersion(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration(routes.home))?.waiting;
  if (!waiting || !workers.controller) return;
  // The worker declines if another page is open. If it agrees, this page's files are gone.
  workers.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage('take over');
}

/** Gives up the address if the site has left it, as when the dev server takes the port of a preview. */
async function lookForNewVersion(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    const { status } = await fetch(routes.serviceWorker, { cache: 'no-store' });
    if (status === 404) await registration.unregister();
  }
}

/** The download waits for the page's own files. */
const pageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === 'complete' ? resolve(true) : addEventListener('load', resolve),
  );

/** Has the browser keep the whole site, and calls back once it has. */
export async function keepSiteOffline(onKept: () => void): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    await moveToWaitingVersion(workers);
    await pageLoaded();
    const wasKept = !!workers.controller;
    const registration = await workers.register(routes.serviceWorker);
    await workers.ready;
    onKept();
    if (wasKept) await lookForNewVersion(registration);
  } catch {
    // There is no network, or the browser allows no service worker here. The page works as it is.
  }
}
