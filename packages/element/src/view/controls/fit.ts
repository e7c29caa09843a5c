import type { ControlName } from './controls.ts';

// How long a label or a message is depends on the language and the font, so these are fitted by measuring.

/** The controls that may leave the bar for the menu, in the order that they do. */
const GIVE_WAY: readonly ControlName[] = ['solve', 'restart', 'rules', 'new-game', 'redo'];

const toolIn = (frame: Element, name: ControlName): HTMLElement | null =>
  frame.querySelector(`.tool[part~=${name}]`);

const isCutShort = (node: Element): boolean => node.scrollWidth > node.clientWidth;

/** How many pixels of a node's height are scrolled out of view, beyond one that rounding may add. */
const excessOf = (node: Element | null): number =>
  node ? Math.max(0, node.scrollHeight - node.clientHeight - 1) : 0;

/** The controls that the bar has no room for. */
export const crowdedOut = (frame: Element): ControlName[] =>
  GIVE_WAY.filter((name) => toolIn(frame, name)?.hidden).reverse();

function fitTools(frame: Element): void {
  const pieces = [...frame.querySelectorAll('.tools, .tool span')];
  for (const tool of frame.querySelectorAll<HTMLElement>('.tool')) tool.hidden = false;
  if (!toolIn(frame, 'menu')?.offsetWidth) return;
  for (const name of GIVE_WAY) {
    if (!pieces.some(isCutShort)) return;
    toolIn(frame, name)?.toggleAttribute('hidden', true);
  }
}

/** A crowded message has its close button in a corner. Its other buttons make way only if they are on that line. */
function clearCloseButton(frame: Element): void {
  const actions = frame.querySelector('.dock .actions');
  const close = frame.querySelector('.dock .close');
  actions?.classList.remove('beside-close');
  if (actions && close && actions.getBoundingClientRect().top < close.getBoundingClientRect().bottom - 8)
    actions.classList.add('beside-close');
}

/** Whether a replay's list of moves lies between the felt and the counters, and would cover what the dock borrows. */
function isListBetween(frame: Element, status: Element): boolean {
  const list = frame.querySelector('.notes');
  return !!list && list.getBoundingClientRect().bottom <= status.getBoundingClientRect().top + 1;
}

/** How the dock makes room: not at all, by setting its messages tighter, or by taking the counters' place as well. */
type Crowding = 'none' | 'tight' | 'borrowing';

/** Returns how much of the messages is then still out of view. */
function crowd(frame: HTMLElement, crowding: Crowding): number {
  const dock = frame.querySelector<HTMLElement>('.dock');
  if (dock) dock.style.cssText = '';
  if (crowding === 'none') frame.removeAttribute('data-crowded');
  else frame.dataset.crowded = crowding;
  fitTools(frame);
  const status = frame.querySelector<HTMLElement>('.status');
  if (crowding === 'borrowing' && status?.offsetHeight && !isListBetween(frame, status)) {
    const beside = status.parentElement!.clientWidth - status.offsetWidth;
    dock!.style.cssText = `--_borrowed:${status.offsetHeight}px;right:${beside}px`;
  }
  if (crowding !== 'none') clearCloseButton(frame);
  return excessOf(frame.querySelector('.messages'));
}

/** Fits the bar and the dock to what they hold. Messages scroll if nothing else will do. The felt never changes. */
export function fitControls(frame: HTMLElement): void {
  const messages = frame.querySelector('.messages');
  messages?.removeAttribute('tabindex');
  if (!crowd(frame, 'none')) return;
  const whenTight = crowd(frame, 'tight');
  if (!whenTight) return;
  const whenBorrowing = crowd(frame, 'borrowing');
  if (!whenBorrowing) return;
  // Counters that share a narrow bar with the buttons give less in height than they cost in width.
  if (whenBorrowing >= whenTight) crowd(frame, 'tight');
  // What scrolls must be within reach of the keyboard.
  messages!.setAttribute('tabindex', '0');
}
