import { SolitaireError } from '@napoleon-solitaire/engine';
import type { Session } from '../game/session.ts';
import { makeSave, readSave, replaySave, type Save } from './saves.ts';
import { decodeRecord, encodeRecord, type StoreError } from './store.ts';

/** A whole game as JSON, for a host to keep. Every later release can restore it. */
export interface Snapshot extends Save {
  readonly version: number;
}

export const takeSnapshot = (session: Session): Snapshot =>
  JSON.parse(encodeRecord(makeSave(session))) as Snapshot;

/** Takes a snapshot or its JSON text. Throws a `SolitaireError` unless all of it is sound. */
export function readSnapshot(snapshot: unknown): Session {
  try {
    const text = typeof snapshot === 'string' ? snapshot.trim() : JSON.stringify(snapshot ?? null);
    return decodeRecord('', text, (record) => replaySave(readSave(record)));
  } catch (error) {
    const { code, message } = error as StoreError;
    throw code === 'save-newer'
      ? new SolitaireError('snapshot-newer')
      : Object.assign(new SolitaireError('bad-snapshot', { reason: message }), { cause: error });
  }
}
