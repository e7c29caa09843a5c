import type { State } from '@napoleon-solitaire/engine';
import type { Model } from '../model.ts';
import type { Grip } from '../play/grip.ts';
import { type PileId, type Spot, topSpot } from '../play/piles.ts';
import type { Point } from '../table/arrangement.ts';
import type { Board } from '../table/board.ts';
import { dropPile, isCentreOf, spotAt } from '../table/hit-test.ts';
import { spotOfNode } from '../table/pile-view.ts';
import type { Cursor } from './cursor.ts';
import { Gesture } from './gesture.ts';

const CLICK_FOLLOWS_WITHIN_MS = 600;

/** Whether a card is still showing in a pile that it has left. A press on it is not meant for the card beneath. */
const isWaitingToLeave = (card: Element): boolean =>
  card.matches('[data-in^=f]') &&
  card.getAnimations().some(({ currentTime, effect }) => Number(currentTime) < effect!.getTiming().delay!);

/** Mouse, pen and touch on the felt. All its listeners are on the felt itself, so they go when it goes. */
export class Pointer {
  readonly #model: Model;
  readonly #board: Board;
  readonly #cursor: Cursor;
  readonly #gesture = new Gesture();
  #pressedIn?: State;
  #releasedAt = -Infinity;

  constructor(model: Model, board: Board, cursor: Cursor) {
    this.#model = model;
    this.#board = board;
    this.#cursor = cursor;
    const { felt } = board;
    const abandon = (event: PointerEvent): void => {
      if (event.target === felt && event.pointerId === this.#gesture.press?.pointer) this.cancel();
    };
    felt.addEventListener('pointerdown', (event) => this.#down(event));
    felt.addEventListener('pointermove', (event) => this.#move(event));
    felt.addEventListener('pointerup', (event) => this.#up(event));
    felt.addEventListener(
      'pointercancel',
      ({ pointerId }) => pointerId === this.#gesture.press?.pointer && this.cancel(),
    );
    felt.addEventListener('lostpointercapture', abandon);
    felt.addEventListener('mousedown', ({ detail }) => (this.#gesture.clicks = detail || undefined));
    felt.addEventListener('click', (event) => this.#click(event));
    // A long press shows where a card can go. And a card that has not landed yet leaves felt under the finger,
    // whose styles would let the page scroll.
    for (const type of ['contextmenu', 'touchmove']) {
      felt.addEventListener(type, (event) => this.pressed && event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
  }

  get pressed(): Grip | undefined {
    return this.#gesture.press?.grip;
  }

  cancel(): void {
    if (!this.#gesture.press) return;
    this.#gesture.cancel();
    this.#board.letGo();
    this.#model.controller.changed();
  }

  /** Lets go of cards that a key, a script or the solver has moved from under the pointer. */
  cancelIfStale(): void {
    if (!this.#model.playable || this.#pressedIn !== this.#state) this.cancel();
  }

  get #state(): State {
    return this.#model.controller.session!.game.state;
  }

  /** In the table's own pixels, however an ancestor is scaled or the page has scrolled. */
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#board.felt.getBoundingClientRect();
    const size = this.#board.shown!.scene.spec;
    return { x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.height) / height };
  }

  #accepts(event: Event): boolean {
    const onButton = (event.target as Element).closest('button');
    return this.#model.playable && !onButton && this.#board.shown?.scene.state === this.#state;
  }

  #targetSpot(event: Event): Spot | undefined {
    const spot = spotOfNode(event.target as Element);
    return spot && spot.index < 0 ? topSpot(this.#state, spot.pile) : spot;
  }

  #down(event: PointerEvent): void {
    const secondFinger = this.#gesture.press && !event.isPrimary;
    if (event.button || secondFinger || !this.#accepts(event)) return;
    this.cancel();
    const { hand, controller } = this.#model;
    const { arrangement, layout } = this.#board.shown!;
    const origin = this.#locate(event);
    // The layout knows best, since a card in flight is not where it lies. But assistive tools press the very
    // centre of the node that they mean, even where another card covers it.
    const aimed = this.#targetSpot(event);
    const assisted =
      aimed &&
      event.pointerType !== 'touch' &&
      isCentreOf(arrangement, layout, aimed, origin) &&
      !this.#board.felt.getAnimations({ subtree: true }).length;
    const spot = assisted ? aimed : spotAt(arrangement, layout, origin, !!hand.held);
    // Some messages may be hiding cards.
    if (!controller.notice?.actions?.length) controller.notice = undefined;
    if (!spot) return hand.release();
    if (spot.pile !== 's' && spot.pile !== aimed?.pile && isWaitingToLeave(event.target as Element)) return;
    const slop = event.pointerType === 'mouse' ? 5 : 9;
    this.#gesture.begin({
      pointer: event.pointerId,
      spot,
      grip: hand.gripAt(spot),
      origin,
      slop,
      time: event.timeStamp,
    });
    this.#pressedIn = this.#state;
    this.#cursor.goTo(this.#state, spot.pile, spot.index);
    try {
      this.#board.felt.setPointerCapture(event.pointerId);
    } catch {
      // A simulated pointer cannot be captured, and has no need to be.
    }
    if (this.pressed) controller.changed();
  }

  #move(event: PointerEvent): void {
    const grip = this.pressed;
    const by = grip && this.#gesture.move(event.pointerId, this.#locate(event));
    if (!by) return;
    const { hand } = this.#model;
    const route = hand.routeTo(grip, this.#dropPile(grip, by));
    this.#board.carry(grip.spot, by, route && hand.places(grip)[grip.routes.indexOf(route)]);
  }

  #up(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    this.cancelIfStale();
    if (event.pointerId !== this.#gesture.press?.pointer) return;
    const { hand, controller } = this.#model;
    const at = this.#locate(event);
    const outcome = this.#gesture.end(at, event.timeStamp);
    this.#board.letGo();
    if (outcome.kind === 'drop') hand.drop(outcome.grip, this.#dropPile(outcome.grip, outcome.by), true);
    // A player who held a card to see its places has not chosen one yet.
    if (outcome.kind === 'hold') hand.pickOrPut(outcome.spot);
    if (outcome.kind === 'tap') {
      hand.tap(outcome.spot);
      const moved = controller.session?.game.state !== this.#pressedIn;
      if (moved && outcome.spot.pile !== 's') this.#gesture.spend();
    }
    controller.changed();
  }

  /** A click with no pointer behind it comes from a screen reader or from voice control. */
  #click(event: MouseEvent): void {
    const followsPointer = event.timeStamp - this.#releasedAt < CLICK_FOLLOWS_WITHIN_MS;
    this.#releasedAt = -Infinity;
    const spot = !followsPointer && event.detail < 2 && this.#accepts(event) && this.#targetSpot(event);
    if (!spot) return;
    this.#cursor.goTo(this.#state, spot.pile, spot.index);
    this.#model.hand.tap(spot);
  }

  #dropPile(grip: Grip, by: Point): PileId {
    const { arrangement, layout } = this.#board.shown!;
    return dropPile(arrangement, layout, grip.spot, by, (pile) => !!this.#model.hand.routeTo(grip, pile));
  }
}
