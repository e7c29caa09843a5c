import { type Rules, searchDeadEnd, type State } from '@napoleon-solitaire/engine';

const SLICE_MS = 4;

/** Calls back if the position is a dead end. Works in short slices, after the move has been drawn. */
export function watchForDeadEnd(rules: Rules, state: State, signal: AbortSignal, found: () => void): void {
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
