import { review, solve, suggest } from '@napoleon-solitaire/solver';
import { vi } from 'vitest';
import { Commands } from '../../src/core/commands.ts';
import { Parts } from '../../src/core/parts.ts';
import { TableState } from '../../src/core/table-state.ts';

/** Attributes for a position with as many columns as it lists, and any cards left over in the stock. */
export const at = (position: string) => ({
  columns: position.split('|').length,
  depth: 1,
  position: position.includes('stock') ? position : `${position}; stock: ...`,
});

/** A one-deck ending in which only hearts, from the Jack up, are still out. */
export const ending = (piles: string) => ({
  decks: 1,
  autoBank: 'off',
  ...at(`${piles}; foundations: KC KS KD TH`),
});

/** The Queen can leave the Jack only once the King has filled the space. It is won in five moves. */
export const FORK = ending('columns: JH QH | -; waste: KH; stock: -');
/** Drawing twice buries the Jack under the King. */
export const TRAP = ending('columns: QH; stock: KH JH');

const realSolver = () => ({
  solve: vi.fn(solve),
  review: vi.fn(review),
  suggest: vi.fn((game) => suggest(game)),
  keepWarm: vi.fn(),
});

/** A solver that answers only when a test tells it to, even after a cancel, as a worker's late reply might. */
export function slowSolver() {
  const questions = [];
  const ask = (game, options) =>
    new Promise((answer, fail) => questions.push({ game, ...options, answer, fail }));
  return {
    questions,
    solve: ask,
    review: ask,
    suggest: (game, signal) => ask(game, { signal }),
    keepWarm: vi.fn(),
  };
}

/** The core of a table that is in a page, with a record of its events. */
export function openTable(attributes = {}, solver = realSolver()) {
  const events = [];
  const listeners = [];
  const loadSolver = vi.fn(async () => solver);
  const emit = (...emitted) => {
    events.push(...emitted.map(({ name, detail }) => ({ name, ...detail })));
    for (const event of emitted) for (const listener of listeners) listener(event);
  };
  const parts = new Parts({ emit, changed: () => {}, loadSolver });
  const [state, commands] = [new TableState(parts), new Commands(parts)];
  commands.configure(attributes);
  commands.setActive(true);
  return {
    parts,
    state,
    commands,
    solver,
    loadSolver,
    events,
    listeners,
    heard: (name) => events.filter((event) => event.name === name),
    play: (moves) => moves.split(' ').forEach((move) => commands.play(move)),
    get moves() {
      return state.session.game.moves.join(' ');
    },
    get texts() {
      return state.notices.map(({ text }) => text).join(' ');
    },
    get buttons() {
      return state.notices.flatMap(({ actions = [] }) => actions).join(' ');
    },
  };
}

/** Waits for a condition. The limit only catches a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

/** Stops the timers and the clock until a test moves them on. Promises and `flush` run as usual. */
export const useFakeTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
