import type { TableState } from '../../core/table-state.ts';

/** What a carousel, a sortable list, a map or a sheet that can be swiped away listens for. */
const GESTURE_EVENTS = [
  'pointerdown',
  'pointermove',
  'mousedown',
  'mousemove',
  'touchstart',
  'touchmove',
  'contextmenu',
  'wheel',
];
const RELEASE_EVENTS = ['pointerup', 'mouseup', 'touchend', 'dblclick'];

/** Whether an event began in such a part of the table. */
const isIn = (event: Event, selector: string): boolean =>
  !!(event.composedPath()[0] as Element).closest?.(selector);

/** Whether a key has been used here: by a command, a dialog, or a button that it presses. */
const isUsed = (event: KeyboardEvent): boolean =>
  event.defaultPrevented ||
  isIn(event, 'dialog') ||
  (isIn(event, 'button') && ['Enter', ' '].includes(event.key));

/**
 * Many modals listen for Escape on its way down, before the table would hear it. So the table is first asked with a
 * copy, which stays inside it. A key that it has a use for then goes no further.
 */
function claimEscape(root: ShadowRoot, event: KeyboardEvent): void {
  const path = event.key === 'Escape' ? event.composedPath() : [];
  if (!path.includes(root)) return;
  const { key, code } = event;
  // Firefox lets a KeyboardEvent out of a shadow root even when it is not composed, so the copy is a plain event.
  const copy = Object.assign(new Event('keydown', { bubbles: true, cancelable: true }), { key, code });
  if (!path[0]!.dispatchEvent(copy)) event.preventDefault();
  if (isUsed(event)) event.stopPropagation();
}

/**
 * Keeps input that was meant for the table from also working the page around it, until the signal ends. All else
 * passes, so the page keeps its own shortcuts, and a swipe on bare felt is still the page's.
 */
export function guardBoundary(
  root: ShadowRoot,
  state: TableState,
  isPileHeld: () => boolean,
  signal: AbortSignal,
): void {
  const keepIf = <Kind extends Event>(
    type: string,
    isOurs: (event: Kind) => boolean,
    at: Node = root,
  ): void =>
    at.addEventListener(type, (event) => isOurs(event as Kind) && event.stopPropagation(), {
      signal,
      passive: true,
    });

  // A key that closes a dialog is released outside it, and some pages act on the release.
  const keysDown = new Set<string>();
  keepIf<KeyboardEvent>('keydown', (event) => {
    keysDown[isUsed(event) ? 'add' : 'delete'](event.code);
    return keysDown.has(event.code);
  });
  keepIf<KeyboardEvent>('keypress', ({ code }) => keysDown.has(code));
  keepIf<KeyboardEvent>('keyup', ({ code }) => keysDown.delete(code));
  keepIf('input', () => true);
  root.ownerDocument.defaultView?.addEventListener('keydown', (event) => claimEscape(root, event), {
    signal,
    capture: true,
  });

  // A listener on the element itself is there for the table's sake, and still hears these.
  const isOurGesture = (event: Event): boolean => isPileHeld() || isIn(event, 'dialog');
  for (const type of GESTURE_EVENTS) keepIf(type, isOurGesture, root.host);

  // A release goes where its press went. Heard alone, it would seem to end a swipe that began far away.
  let keptPress = false;
  keepIf('pointerdown', (event) => (keptPress = isOurGesture(event)), root.host);
  root.ownerDocument.addEventListener('pointerdown', () => (keptPress = false), { signal, capture: true });
  for (const type of RELEASE_EVENTS) keepIf(type, () => keptPress, root.host);

  // The browser starts its own drag at the ancestor that is draggable, so the event never passes through the table.
  const refuseDrag = (event: Event): void => {
    if (!isPileHeld() && !root.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.ownerDocument.addEventListener('dragstart', refuseDrag, { signal, capture: true });

  // A link, a label or a summary around the table would act on every click. Around a diagram, it is meant to.
  const claimClick = (event: Event): void => {
    if (state.display.mode !== 'view' && !isIn(event, 'a, label, input')) event.preventDefault();
  };
  root.addEventListener('click', claimClick, { signal });
}
