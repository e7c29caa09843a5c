import { writeReport } from '../lib/report.ts';
import { recall, remember } from './remembered.ts';

/** Fills in the report, and keeps what is typed for as long as the tab is open. Each game has its own draft. */
export function draftReport(field: HTMLTextAreaElement): void {
  const name = `report${location.hash}`;
  const page = document.referrer.startsWith(`${location.origin}/`) ? document.referrer : '';
  field.value = recall(name, 'sessionStorage') ?? writeReport(location, page, navigator.userAgent);
  field.addEventListener('input', () => remember(name, field.value, 'sessionStorage'));
  // "Skip to the content" would take the game out of the address, and a reload would then miss the draft.
  addEventListener('hashchange', ({ oldURL }) => {
    if (location.hash.includes('=')) location.reload();
    else history.replaceState(null, '', oldURL);
  });
}
