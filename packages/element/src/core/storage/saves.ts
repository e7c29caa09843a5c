// A game as a record, and back.
import { parseDeal, resolveRules, rulesKey, withPlace } from '@napoleon-solitaire/engine';
import { automaticStep, beginSession, ownStep, type Scorecard, Session } from '../game/session.ts';
import type { Start } from '../game/start.ts';
import {
  badField,
  checked,
  isCount,
  isFlag,
  isObject,
  isOneOf,
  isText,
  isTextList,
  optional,
} from './fields.ts';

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
export function replaySave({ id, stage, usedUndo, usedHint, start, turns, undone, ...save }: Save): Session {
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
