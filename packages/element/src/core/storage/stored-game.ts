import { randomId, type Session } from '../game/session.ts';
import { badField, checked, isText, optional } from './fields.ts';
import { fingerprint } from './fingerprint.ts';
import { readSave, replaySave, type Save, saveName } from './saves.ts';
import { decodeRecord, encodeRecord, type Store } from './store.ts';

interface SaveRecord extends Save {
  /** New at every change but the clock's. It is random, so that two tabs never give one revision to different play. */
  readonly revision: string;
}

function readSaveRecord(record: unknown, name: string): SaveRecord {
  const save = readSave(record);
  if (saveName(save.start) !== name) throw badField('rules');
  const { revision } = checked<{ revision?: string }>(record, { revision: optional(isText) });
  // A save of version 1 has none, and is known by its play.
  return { ...save, revision: revision ?? fingerprint(`${save.id} ${save.undone} ${save.turns.join()}`) };
}

/** Reads a save and plays it again. */
export const replayRecord = (record: unknown, name: string): Session =>
  replaySave(readSaveRecord(record, name));

/** A save as it lay in storage. Reading its `save` or its `session` throws a `StoreError` if it is damaged. */
export class StoredGame {
  readonly name: string;
  readonly text: string;
  #save?: SaveRecord;
  #session?: Session;

  constructor(name: string, text: string, save?: SaveRecord) {
    this.name = name;
    this.text = text;
    this.#save = save;
  }

  /** Gives `known` again while it is still what is stored, so that no save is replayed twice. */
  static read(store: Store, name: string, known?: StoredGame): StoredGame | undefined {
    const text = store.text(name);
    if (text === undefined) return undefined;
    return known?.name === name && known.text === text ? known : new StoredGame(name, text);
  }

  static write(store: Store, save: Save, revision = randomId()): StoredGame {
    const record = { revision, ...save };
    const written = new StoredGame(saveName(save.start), encodeRecord(record), record);
    store.setText(written.name, written.text);
    return written;
  }

  get save(): SaveRecord {
    return (this.#save ??= decodeRecord(this.name, this.text, readSaveRecord));
  }

  get revision(): string {
    return this.save.revision;
  }

  get session(): Session {
    return (this.#session ??= decodeRecord(this.name, this.text, replayRecord));
  }
}
