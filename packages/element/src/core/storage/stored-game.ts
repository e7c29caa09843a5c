// A session as a save or a snapshot, and back.
import { SolitaireError, withPlace } from '@napoleon-solitaire/engine';
import { automaticStep, beginSession, ownStep, randomId, Session } from '../game/session.ts';
import { decodeRecord, encodeRecord, type StoreError } from './records.ts';
import { readSave, readSaveRecord, type Save, saveName, type SaveRecord } from './saves.ts';
import type { Store } from './store.ts';

export const makeSave = (session: Session): Save => ({
  ...session.scorecard,
  start: session.start,
  turns: session.turns.map(({ text }) => text),
  undone: session.undone.length,
  time: session.clock.elapsed,
  paused: session.paused,
  spectating: session.spectating,
});

/** Plays a save again, which also proves it sound. */
function replaySave({ id, stage, usedUndo, usedHint, start, turns, undone, ...save }: Save): Session {
  const session = new Session(start, { id, stage, usedUndo, usedHint }, save.time);
  // This also checks the given moves, which a restart will need even if the turns have since left them.
  session.startsWon = beginSession(start, false).startsWon;
  session.clockStarted = stage !== 'fresh';
  for (const turn of turns) {
    const steps = turn
      .split(' ')
      .map((word) => (word[0] === '+' ? automaticStep(word.slice(1)) : ownStep(word)));
    withPlace({ move: { number: session.game.moveCount + 1, text: turn.slice(0, 40) } }, () =>
      session.play(steps),
    );
  }
  for (let count = 0; count < undone; count++) session.undo();
  session.paused = !!save.paused;
  session.spectating = !!save.spectating;
  return session;
}

export const replayRecord = (record: unknown, name: string): Session =>
  replaySave(readSaveRecord(record, name));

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
