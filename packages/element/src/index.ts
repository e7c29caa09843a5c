import type { SolitaireEventMap } from './core/table/events.ts';
import { NapoleonSolitaire } from './napoleon-solitaire.ts';

export type { SolitaireEventMap } from './core/table/events.ts';
export type { Statistics } from './core/history/statistics.ts';
export type { HistoryEntry } from './core/storage/game-record.ts';
export type { Snapshot } from './core/storage/snapshot.ts';
export { registerLocale } from './core/words/locales.ts';
export type { MessageKey, Messages } from './core/words/messages.ts';
export { NapoleonSolitaire };

const TAG = 'napoleon-solitaire';

// A server has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, NapoleonSolitaire);

declare global {
  interface HTMLElementTagNameMap {
    'napoleon-solitaire': NapoleonSolitaire;
  }

  // The events bubble, so they can be heard on any element, the document or the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}
