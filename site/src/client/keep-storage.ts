import type { Table } from './tables.ts';

/** Once there is a game to lose, asks the browser not to clear the site's storage. */
export function keepStorageOf(table: Table): void {
  // Browsers built on Chromium or WebKit decide by themselves. Firefox would put a question to the player.
  if (!navigator.userAgent.includes('AppleWebKit')) return;
  const ask = (): void => void navigator.storage?.persist?.().catch(() => false);
  table.addEventListener('solitaire-move', ask, { once: true });
}
