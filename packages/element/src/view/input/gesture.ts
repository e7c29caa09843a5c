import { isStock } from '@napoleon-solitaire/engine';
import type { Grip } from '../../core/play/grip.ts';
import type { Spot } from '../../core/game/spot.ts';
import type { Point } from '../felt/arrangement.ts';

export interface Press {
  readonly pointer: number;
  /** Absent on bare felt. */
  readonly spot?: Spot;
  /** Absent where there is nothing to drag. */
  readonly grip?: Grip;
  readonly origin: Point;
  /** How far the pointer may wander and still make a tap, in pixels. */
  readonly tolerance: number;
  readonly time: number;
}

export type Outcome =
  | { readonly kind: 'tap' | 'hold' | 'double-click'; readonly spot: Spot }
  | { readonly kind: 'drop'; readonly grip: Grip; readonly by: Point }
  /** A try at dragging something that cannot be picked up. */
  | { readonly kind: 'tug'; readonly spot: Spot }
  | { readonly kind: 'nothing' };

const HOLD_MS = 600;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 16;
/** A press on something that cannot be dragged, such as the stock, forgives a hurried hand. */
const HURRIED_TOLERANCE = 40;

const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const length = ({ x, y }: Point): number => Math.hypot(x, y);

/** Tells taps from drags, for one pointer at a time. It has no DOM. */
export class Gesture {
  press?: Press;
  /** The platform's count of clicks in a row, where it gives one. */
  clicks?: number;

  #dragging = false;
  #last?: { readonly at: Point; readonly time: number; movedCard?: boolean };

  begin(press: Press): void {
    this.cancel();
    this.press = press;
  }

  /** How far the cards have been dragged, if they have. */
  move(pointer: number, to: Point): Point | undefined {
    const { press } = this;
    if (press?.pointer !== pointer || !press.grip) return undefined;
    const by = between(press.origin, to);
    this.#dragging ||= length(by) > press.tolerance;
    return this.#dragging ? by : undefined;
  }

  end(at: Point, time: number): Outcome {
    const { pointer, spot, grip, origin, time: pressedAt } = this.press!;
    const by = this.move(pointer, at);
    const { clicks } = this;
    const last = this.#last;
    this.cancel();
    this.#last = { at, time };
    if (by) return { kind: 'drop', grip: grip!, by };
    if (length(between(origin, at)) > HURRIED_TOLERANCE) {
      return spot && !isStock(spot.pile) ? { kind: 'tug', spot } : { kind: 'nothing' };
    }
    const near = last && length(between(last.at, at)) < DOUBLE_TAP_PIXELS;
    // A further click counts only if the last was here too, and moved no card.
    const isStray = clicks
      ? clicks > 1 && (!near || last.movedCard)
      : near && last.movedCard && time - last.time < DOUBLE_TAP_MS;
    if (isStray || !spot) return { kind: 'nothing' };
    if (grip && time - pressedAt > HOLD_MS) return { kind: 'hold', spot };
    return { kind: grip && clicks && clicks > 1 ? 'double-click' : 'tap', spot };
  }

  /** Call when the last tap has moved a card, so that a double-click does not move the one beneath too. */
  noteCardMoved(): void {
    this.#last!.movedCard = true;
  }

  cancel(): void {
    this.press = this.clicks = undefined;
    this.#dragging = false;
  }
}
