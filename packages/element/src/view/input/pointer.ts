import { isStock, type Pile, type State } from '@napoleon-solitaire/engine';
import { type Grip, routeTo } from '../../core/play/grip.ts';
import { type Spot, topSpot, WHOLE_PILE } from '../../core/game/spot.ts';
import type { ViewContext } from '../context.ts';
import type { Point } from '../felt/arrangement.ts';
import type { Felt } from '../felt/felt.ts';
import { dropPile, isCentreOf, spotAt } from '../felt/hit-test.ts';
import { spotOfNode } from '../felt/pile-view.ts';
import type { Cursor } from './cursor.ts';
import { Gesture } from './gesture.ts';

const CLICK_FOLLOWS_WITHIN_MS = 600;

/** Whether a card has yet to fly from a pile that it has left. A press on it is not meant for the card beneath. */
const isWaitingToLeave = (card: Element): boolean =>
  card.getAnimations().some(({ currentTime, effect }) => Number(currentTime) < effect!.getTiming().delay!);

/** Mouse, pen and touch on the felt. All its listeners are on the felt itself, so they go when it goes. */
export class Pointer {
  readonly #context: ViewContext;
  readonly #felt: Felt;
  readonly #cursor: Cursor;
  readonly #gesture = new Gesture();
  /** The position in which the press began. */
  #pressedIn?: number;
  #releasedAt = -Infinity;

  constructor(context: ViewContext, felt: Felt, cursor: Cursor) {
    this.#context = context;
    this.#felt = felt;
    this.#cursor = cursor;
    const { element } = felt;
    const abandon = (event: PointerEvent): void => {
      if (event.target === element && event.pointerId === this.#gesture.press?.pointer) this.cancel();
    };
    element.addEventListener('pointerdown', (event) => this.#down(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#up(event));
    element.addEventListener(
      'pointercancel',
      ({ pointerId }) => pointerId === this.#gesture.press?.pointer && this.cancel(),
    );
    element.addEventListener('lostpointercapture', abandon);
    element.addEventListener('mousedown', ({ detail }) => (this.#gesture.clicks = detail || undefined));
    element.addEventListener('click', (event) => this.#click(event));
    // While a card is pressed, the browser must not open its menu or scroll. CSS alone cannot stop the scrolling:
    // if the card is still in flight, the finger lands on bare felt, which does scroll the page.
    for (const type of ['contextmenu', 'touchmove']) {
      element.addEventListener(type, (event) => this.pressed && event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
  }

  get pressed(): Grip | undefined {
    return this.#gesture.press?.grip;
  }

  /** Whether a press on a card or a pile is under way. */
  get holdsPile(): boolean {
    return !!this.#gesture.press?.spot;
  }

  cancel(): void {
    if (!this.#gesture.press) return;
    this.#gesture.cancel();
    this.#felt.letGo();
    this.#context.redraw();
  }

  /** Lets go of cards that a key, a script or the solver has moved from under the pointer. */
  cancelIfStale(): void {
    const { playable, positionId } = this.#context.state;
    if (!playable || this.#pressedIn !== positionId) this.cancel();
  }

  get #state(): State {
    return this.#context.state.session!.game.state;
  }

  /** In the table's own pixels, however an ancestor is scaled or the page has scrolled. */
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { element } = this.#felt;
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      x: ((clientX - left) * element.clientWidth) / width,
      y: ((clientY - top) * element.clientHeight) / height,
    };
  }

  #accepts(event: Event): boolean {
    const onButton = (event.target as Element).closest('button');
    return this.#context.state.playable && !onButton && this.#felt.shown?.scene.state === this.#state;
  }

  #targetSpot(event: Event): Spot | undefined {
    const spot = spotOfNode(event.target as Element);
    return spot?.index === WHOLE_PILE ? topSpot(this.#state, spot.pile) : spot;
  }

  #down(event: PointerEvent): void {
    const secondFinger = this.holdsPile && !event.isPrimary;
    if (event.button || secondFinger || !this.#accepts(event)) return;
    this.cancel();
    const { state, commands, redraw } = this.#context;
    const { arrangement, layout } = this.#felt.shown!;
    const origin = this.#locate(event);
    // The layout knows best, since a card in flight is not where it lies. But assistive tools press the very
    // centre of the node that they mean, even where another card covers it, or else give no position at all.
    const aimed = this.#targetSpot(event);
    const isAssistive =
      aimed &&
      event.pointerType !== 'touch' &&
      isCentreOf(arrangement, layout, aimed, origin) &&
      !this.#felt.element.getAnimations({ subtree: true }).length;
    const hasNoPosition = !event.clientX && !event.clientY;
    const spot = isAssistive || hasNoPosition ? aimed : spotAt(arrangement, layout, origin, !!state.held);
    commands.dismissRemark();
    if (!spot) commands.hand.release();
    const aimedElsewhere = aimed && spot && aimed.pile !== spot.pile && !isStock(spot.pile);
    if (aimedElsewhere && isWaitingToLeave(event.target as Element)) return;
    const tolerance = event.pointerType === 'mouse' ? 5 : 9;
    this.#gesture.begin({
      pointer: event.pointerId,
      spot,
      grip: spot && commands.hand.gripAt(spot),
      origin,
      tolerance,
      time: event.timeStamp,
    });
    this.#pressedIn = state.positionId;
    // A press on bare felt matters only as the end of a double-click, on a card that has left.
    if (!spot) return;
    this.#cursor.goTo(this.#state, spot.pile, spot.index);
    try {
      this.#felt.element.setPointerCapture(event.pointerId);
    } catch {
      // A simulated pointer cannot be captured, and has no need to be.
    }
    if (this.pressed) redraw();
  }

  #move(event: PointerEvent): void {
    const grip = this.pressed;
    const by = grip && this.#gesture.move(event.pointerId, this.#locate(event));
    if (!by) return;
    this.#felt.carry(grip.spot, by, routeTo(grip, this.#dropPile(grip, by))?.pile);
  }

  #up(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    this.cancelIfStale();
    if (event.pointerId !== this.#gesture.press?.pointer) return;
    const { state, commands, redraw } = this.#context;
    const { hand } = commands;
    const at = this.#locate(event);
    const outcome = this.#gesture.end(at, event.timeStamp);
    this.#felt.letGo();
    if (outcome.kind === 'drop') hand.drop(outcome.grip, this.#dropPile(outcome.grip, outcome.by));
    // A player who held a card to see its places has not chosen one yet.
    if (outcome.kind === 'hold') hand.pickOrPut(outcome.spot);
    if (outcome.kind === 'double-click') hand.bank(outcome.spot);
    if (outcome.kind === 'tug') hand.explainCovered(outcome.spot);
    if (outcome.kind === 'tap') hand.tap(outcome.spot);
    if (outcome.kind === 'tap' || outcome.kind === 'double-click') {
      const moved = state.positionId !== this.#pressedIn;
      if (moved && !isStock(outcome.spot.pile)) this.#gesture.noteCardMoved();
    }
    redraw();
  }

  /** A click with no pointer behind it comes from a screen reader or from voice control. */
  #click(event: MouseEvent): void {
    const followsPointer = event.timeStamp - this.#releasedAt < CLICK_FOLLOWS_WITHIN_MS;
    this.#releasedAt = -Infinity;
    const spot = !followsPointer && event.detail < 2 && this.#accepts(event) && this.#targetSpot(event);
    if (!spot) return;
    this.#cursor.goTo(this.#state, spot.pile, spot.index);
    this.#context.commands.hand.tap(spot);
  }

  #dropPile(grip: Grip, by: Point): Pile {
    const { arrangement, layout } = this.#felt.shown!;
    return dropPile(arrangement, layout, grip.spot, by, (pile) => !!routeTo(grip, pile));
  }
}
