import type { State } from '@napoleon-solitaire/engine';
import type { Cursor } from '../input/cursor.ts';
import { GLIDE_TIMES, type Model } from '../model.ts';
import type { Grip } from '../play/grip.ts';
import type { PileId, Spot } from '../play/piles.ts';
import type { Session } from '../play/session.ts';
import type { Words } from '../words/words.ts';
import type { Room, TableSpec } from './arrangement.ts';

/** All that the board shows. */
export interface Scene {
  readonly spec: TableSpec;
  readonly state: State;
  readonly words: Words;
  readonly interactive: boolean;
  readonly marks: readonly PileId[];
  readonly lifted?: Spot;
  readonly cursor?: Spot;
  /** In milliseconds. 0 for no motion. */
  readonly glideTime: number;
  /** Absent in a diagram. */
  readonly spread?: (pile: PileId) => void;
}

const READABLE_DEPTH = 10;
const ROOM_TO_GROW = 3;

/** A dealt game keeps room for columns of ten. A diagram or a puzzle spends that room on bigger cards. */
function depthNeeded({ start, game }: Session, diagram: boolean): number {
  const { columns } = diagram ? game.state : game.startState;
  const tallest = Math.max(1, ...columns.map(({ cards }) => cards.length));
  return Math.min(READABLE_DEPTH, diagram ? tallest : start.position ? tallest + ROOM_TO_GROW : Infinity);
}

function highlights({ hand, controller }: Model, pressed: Grip | undefined): Pick<Scene, 'marks' | 'lifted'> {
  const grip = pressed ?? hand.held;
  return grip ? { marks: hand.places(grip), lifted: hand.held?.spot } : (controller.hint ?? { marks: [] });
}

export interface Surroundings {
  readonly room: Room;
  readonly cursor: Cursor;
  /** The cards under the pointer. */
  readonly pressed?: Grip;
  readonly animate: boolean;
  readonly spread: (pile: PileId) => void;
}

export function composeScene(model: Model, session: Session, around: Surroundings): Scene {
  const { display, words } = model.controller;
  const { rules, state } = session.game;
  const diagram = display.mode === 'view';
  const interactive = display.mode === 'play';
  return {
    spec: { ...around.room, rules, leftHanded: display.leftHanded, depth: depthNeeded(session, diagram) },
    state,
    words,
    interactive,
    ...highlights(model, around.pressed),
    cursor: interactive ? around.cursor.spot(state) : undefined,
    glideTime: around.animate ? GLIDE_TIMES[display.speed] : 0,
    spread: diagram || model.controller.paused ? undefined : around.spread,
  };
}
