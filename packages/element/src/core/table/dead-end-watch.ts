import { type GameView, hasUsefulDraw, searchDeadEnd } from '@napoleon-solitaire/engine';

const SLICE_MS = 4;

/** Whether the stock has cards that have never been turned up. To find a dead end is to look at them. */
export const hasUnseenStock = ({ state, startState }: GameView): boolean =>
  state.stock.length > 0 && state.pass === startState.pass;

/** Calls back if the position is a dead end. Works in short slices, after the move has been drawn. */
export function watchForDeadEnd({ rules, state }: GameView, signal: AbortSignal, found: () => void): void {
  if (hasUsefulDraw(rules, state)) return;
  const search = searchDeadEnd(rules, state);
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    let step = search.next();
    while (!step.done && performance.now() < until) step = search.next();
    if (!step.done) timer = setTimeout(slice);
    else if (step.value) found();
  };
  let timer = setTimeout(slice);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
