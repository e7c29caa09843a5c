import { parseDeal, parseSetting, resolveRules, rulesKey, withPlace } from '@napoleon-solitaire/engine';
import { type Preferences, preferenceSettings } from '../config/attributes.ts';
import {
  automaticStep,
  beginSession,
  ownStep,
  Session,
  type Scorecard,
  type Start,
} from '../play/session.ts';

/** The version of every stored record and of the export file. docs/saving.md describes the form. */
export const FORMAT_VERSION = 1;

export interface SaveRecord extends Scorecard {
  readonly start: Start;
  /** Every turn in the order played, those that wait to be redone included. */
  readonly turns: readonly string[];
  /** How many of the last turns are undone. */
  readonly undone: number;
  readonly time: number;
}

export interface ResultRecord {
  /** The `rulesKey` of the game. */
  readonly game: string;
  readonly outcome: 'playing' | 'lost' | 'won' | 'watched';
  /** When the outcome came about, in milliseconds since 1970. */
  readonly at: number;
  readonly moves: number;
  readonly time: number;
  readonly usedUndo: boolean;
  readonly usedHint: boolean;
  /** Whether the game began at a position or after given moves, which makes its time and moves no fair best. */
  readonly headStart: boolean;
}

export const SETTINGS_NAME = 'settings';
export const saveName = ({ rules }: Pick<Start, 'rules'>): string => `save:${rulesKey(rules)}`;
export const resultName = (id: string): string => `result:${id}`;

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isTextList: Check = (value) => Array.isArray(value) && value.every(isText);
const isOneOf =
  (...words: unknown[]): Check =>
  (value) =>
    words.includes(value);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

function checked<T>(record: unknown, checks: Record<keyof T, Check>): T {
  for (const [field, check] of Object.entries<Check>(checks)) {
    if (!isObject(record) || !check(record[field])) throw new TypeError(`Bad or missing "${field}".`);
  }
  return record as T;
}

// Each reader throws when the record is damaged.

function readSave(record: unknown): SaveRecord {
  const save = checked<SaveRecord>(record, {
    id: isText,
    stage: isOneOf('fresh', 'playing', 'won', 'watched'),
    usedUndo: isFlag,
    usedHint: isFlag,
    start: isObject,
    turns: isTextList,
    undone: isCount,
    time: isCount,
  });
  const { rules, deal, position, moves } = checked<Start>(save.start, {
    rules: isObject,
    deal: isText,
    position: (value) => value === undefined || isText(value),
    moves: isTextList,
  });
  if (save.undone > save.turns.length) throw new TypeError('Bad or missing "undone".');
  return { ...save, start: { rules: resolveRules(rules), deal: parseDeal(deal), position, moves } };
}

export const readResult = (record: unknown): ResultRecord =>
  checked<ResultRecord>(record, {
    game: isText,
    outcome: isOneOf('playing', 'lost', 'won', 'watched'),
    at: isCount,
    moves: isCount,
    time: isCount,
    usedUndo: isFlag,
    usedHint: isFlag,
    headStart: isFlag,
  });

export function readPreferences(record: Record<string, unknown>): Partial<Preferences> {
  const entries = Object.entries(preferenceSettings).map(([name, setting]) => [
    name,
    parseSetting(name, setting, record[name]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export const makeSave = ({ scorecard, start, done, undone, clock }: Session): SaveRecord => ({
  ...scorecard,
  start,
  turns: [...done, ...undone.toReversed()].map(({ text }) => text),
  undone: undone.length,
  time: clock.elapsed,
});

/** Replays the save stored under a name, which also proves it sound. */
export function restoreSave(record: unknown, name: string): Session {
  const { id, stage, usedUndo, usedHint, start, turns, undone, time } = readSave(record);
  if (saveName(start) !== name) throw new TypeError('Bad or missing "rules".');
  // A restart will need these moves, even if the turns have since left them.
  if (start.moves.length) beginSession(start, false);
  const session = new Session(start, { id, stage, usedUndo, usedHint }, time);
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
  return session;
}
