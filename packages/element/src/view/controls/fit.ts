import type { ControlName } from './controls.ts';

// How long a label or a message is depends on the language and the font, so these are fitted by measuring.

/** The controls that may leave the bar for the menu, in the order that they do. */
const GIVE_WAY: readonly ControlName[] = ['solve', 'restart', 'rules', 'new-game', 'redo'];

const toolIn = (frame: Element, name: ControlName): HTMLElement | null =>
  frame.querySelector(`.tool[part~=${name}]`);

const isCutShort = (node: Element): boolean => node.scrollWidth > node.clientWidth;
const isTooTall = (node: Element): boolean => node.scrollHeight > node.clientHeight + 1;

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

/**
 * Fits the bar and the dock to what they hold. Messages that are too long for the dock take the counters' place
 * as well, and scroll if even that is too little. Nothing here changes the felt.
 */
export function fitControls(frame: HTMLElement): void {
  const dock = frame.querySelector<HTMLElement>('.dock');
  const messages = frame.querySelector('.messages');
  const status = frame.querySelector<HTMLElement>('.status');
  frame.removeAttribute('data-crowded');
  if (dock) dock.style.cssText = '';
  const crowded = !!messages && !!status?.offsetHeight && isTooTall(messages);
  frame.toggleAttribute('data-crowded', crowded);
  fitTools(frame);
  if (crowded) {
    const beside = frame.clientWidth - status.offsetLeft - status.offsetWidth;
    dock!.style.cssText = `--_borrowed:${status.offsetHeight}px;right:${beside}px`;
  }
  // What scrolls must be within reach of the keyboard.
  if (messages && isTooTall(messages)) messages.setAttribute('tabindex', '0');
  else messages?.removeAttribute('tabindex');
}
