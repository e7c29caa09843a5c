/** How soon a second tap makes a double tap. A button gets longer, since what it uncovers takes a moment to see. */
const WITHIN_MS = { card: 350, button: 500 };
const WITHIN_PIXELS = 24;

interface Tap {
  readonly event: MouseEvent;
  /** The button, or other part of a dialog or a message, that was tapped. Absent for the cards and the felt. */
  readonly control?: Element;
  movedCard?: boolean;
}

/**
 * Whether a click came from a key, a screen reader or voice control, with no pointer event before it. Most have a
 * count of 0. Firefox counts a screen reader's as 1, but names no kind of pointer.
 */
export const isPointerless = ({ detail, pointerType }: PointerEvent): boolean =>
  !detail || pointerType === '';

/**
 * The first half of a double tap can move a card or close a dialog, and so put something else under the finger.
 * The second half is then a stray, and must do nothing. Times are the events' own, which a busy page does not delay.
 */
export class DoubleTaps {
  #last?: Tap;
  /** The system's count of clicks in a row, which follows the user's double-click speed. Only a mouse has one. */
  #mouseClicks?: number;

  /** Stops stray clicks on the buttons inside `root`. Taps on the cards are for the caller to ask about. */
  constructor(root: Node) {
    const listen = (type: string, listener: (event: PointerEvent) => void): void =>
      root.addEventListener(type, listener as EventListener, { capture: true });
    listen('pointerdown', ({ pointerType }) => (this.#mouseClicks = pointerType === 'mouse' ? 1 : undefined));
    listen('mousedown', ({ detail }) => (this.#mouseClicks &&= detail || 1));
    listen('click', (event) => this.#stopIfStray(event));
  }

  get isDoubleClick(): boolean {
    return (this.#mouseClicks ?? 0) > 1;
  }

  /** Records a tap, and tells whether it is a stray. */
  isStray(event: MouseEvent, control?: Element): boolean {
    const last = this.#last;
    this.#last = { event, control };
    // A double-click with no first half here began on the page around, perhaps on a dialog that has closed.
    if (!last || distance(last.event, event) > WITHIN_PIXELS) return this.isDoubleClick;
    const isSoon = event.timeStamp - last.event.timeStamp < WITHIN_MS[last.control ? 'button' : 'card'];
    const isSecondHalf = this.#mouseClicks ? this.isDoubleClick : isSoon;
    return isSecondHalf && (last.control ? last.control !== control : !!last.movedCard);
  }

  /** Call when the tap that was just recorded has moved a card. */
  noteCardMoved(): void {
    this.#last!.movedCard = true;
  }

  #stopIfStray(event: PointerEvent): void {
    const target = event.target as Element;
    const control = target.closest('button, label, .felt') ?? target;
    if (control.matches('.felt') || isPointerless(event) || !this.isStray(event, control)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
