// A saved game, as plain data.
import { parseDeal, resolveRules, rulesKey } from '@napoleon-solitaire/engine';
import type { Scorecard } from '../game/session.ts';
import type { Start } from '../game/start.ts';
import {
  badField,
  checked,
  fingerprint,
  isCount,
  isFlag,
  isObject,
  isOneOf,
  isText,
  isTextList,
  optional,
} from './records.ts';

/** All of one game, as plain data. */
export interface Save extends Readonly<Scorecard> {
  readonly start: Start;
  /** Every turn in the order played, as its moves with `+` before an automatic one. Undone turns are included. */
  readonly turns: readonly string[];
  /** How many of the last turns wait to be redone. */
  readonly undone: number;
  /** On the clock, in milliseconds. */
  readonly time: number;
  readonly paused?: boolean;
  /** Whether the solver has played, and the player has made no move since. */
  readonly spectating?: boolean;
}

/** Each set of rules has one usual save, and one for each daily deal. */
export const saveName = ({ rules, deal, daily }: Pick<Start, 'rules'> & Partial<Start>): string =>
  daily ? `daily:${deal}:${rulesKey(rules)}` : `save:${rulesKey(rules)}`;

export const isSaveName = (name: string): boolean => /^(save|daily):/.test(name);

function readStart(record: unknown): Start {
  const { rules, deal, position, moves, daily, winnable } = checked<Start>(record, {
    rules: isObject,
    deal: isText,
    position: optional(isText),
    moves: isTextList,
    daily: optional((value) => isText(value) && /^\d{8}$/.test(value as string)),
    winnable: optional(isFlag),
  });
  return { rules: resolveRules(rules), deal: parseDeal(deal), position, moves, daily, winnable };
}

/** Checks the form of a save, but not its moves. */
export function readSave(record: unknown): Save {
  const save = checked<Save>(record, {
    id: isText,
    stage: isOneOf('fresh', 'playing', 'won', 'watched'),
    usedUndo: isFlag,
    usedHint: isFlag,
    start: isObject,
    turns: isTextList,
    undone: isCount,
    time: isCount,
    paused: optional(isFlag),
    spectating: optional(isFlag),
  });
  if (save.undone > save.turns.length) throw badField('undone');
  return { ...save, start: readStart(save.start) };
}

export interface SaveRecord extends Save {
  /** New at every change but the clock's. It is random, so that two tabs never give one revision to different play. */
  readonly revision: string;
}

export function readSaveRecord(record: unknown, name: string): SaveRecord {
  const save = readSave(record);
  if (saveName(save.start) !== name) throw badField('rules');
  const { revision } = checked<{ revision?: string }>(record, { revision: optional(isText) });
  // A save of version 1 has none, and is known by its play.
  return { ...save, revision: revision ?? fingerprint(`${save.id} ${save.undone} ${save.turns.join()}`) };
}

/** The turns that have not been undone. */
const turnsDone = ({ turns, undone }: Save): string[] => turns.slice(0, turns.length - undone);

export const movesDone = (save: Save): string[] =>
  turnsDone(save).flatMap((turn) => turn.replaceAll('+', '').split(' '));

/** Whether the player was given moves: at the start, or by the solver before the last turn. */
export const hasHeadStart = (save: Save): boolean =>
  !!save.start.position ||
  !!save.start.moves.length ||
  turnsDone(save)
    .slice(0, -1)
    .some((turn) => turn.startsWith('+'));
