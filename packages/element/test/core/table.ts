import { difficulty, review, solve, suggest } from '@napoleon-solitaire/solver';
import { judge, weigh } from '@napoleon-solitaire/solver/tries';
import { vi } from 'vitest';
import { ownStep } from '../../src/core/game/session.ts';
import { choosePreferences, configure, createModel } from '../../src/core/model.ts';
import { takeSnapshot } from '../../src/core/storage/snapshot.ts';
import { messagesOf } from '../../src/core/table/message.ts';
import { press } from '../../src/view/controls/controls.ts';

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

/** What a solver might say of a move that loses, with the line that is left after it. */
export const failure = (...line: string[]) => ({
  verdict: 'unwinnable',
  cause: { code: 'cause-buries', params: { card: 'JH' } },
  line,
  end: { code: 'lost-stuck', params: {} },
});

const realSolver = () => ({
  solve: vi.fn(solve),
  review: vi.fn(review),
  judge: vi.fn(judge),
  weigh: vi.fn((game, at, signal) => weigh(game, at, { signal })),
  difficulty: vi.fn((game, signal) => difficulty(game, { signal })),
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
    judge: (game, at, options, insteadOf) => ask(game, { at, ...options, insteadOf }),
    weigh: (game, at, signal) => ask(game, { at, signal }),
    difficulty: (game, signal) => ask(game, { signal }),
    suggest: (game, signal) => ask(game, { signal }),
    keepWarm: vi.fn(),
  };
}

/** What a page can do with the element, short of the element. */
function commandsOf(model) {
  const { table, dealer, advisor } = model;
  return {
    configure: (attributes) => configure(model, attributes),
    play: (move) => table.play('script', [ownStep(move)]),
    undo: (turns) => table.undo('script', turns),
    redo: (turns) => table.redo('script', turns),
    finish: () => table.finish('script'),
    restart: () => dealer.restart(),
    newGame: (chosen) => dealer.newGame(chosen),
    snapshot: () => table.change(() => table.ownSession && takeSnapshot(table.ownSession)),
    restore: (snapshot) => dealer.restore(snapshot),
    hint: (options) => advisor.ask('hint', (loaded) => loaded.hint(options)),
    solve: (options) => advisor.ask('solve', (loaded) => loaded.solve(options)),
    review: (options) => advisor.ask('review', (loaded) => loaded.reviewer.review(options)),
  };
}

/** The core of a table that is in a page, with a record of its events. */
export function openTable(attributes = {}, solver = realSolver(), prepare = undefined) {
  const events = [];
  const listeners = [];
  const loadSolver = vi.fn(async () => solver);
  const host = (emitted) => {
    for (const { name, detail } of emitted) events.push({ name, ...detail });
    for (const event of emitted) for (const listener of listeners) listener(event);
  };
  const model = createModel(host, loadSolver);
  const { table: core, hand, dealer, advisor, history } = model;
  const commands = commandsOf(model);
  prepare?.(model);
  commands.configure(attributes);
  core.setAwake(true);
  return {
    core,
    hand,
    dealer,
    advisor,
    history,
    commands,
    solver,
    loadSolver,
    events,
    listeners,
    heard: (name) => events.filter((event) => event.name === name),
    play: (moves) => moves.split(' ').forEach((move) => commands.play(move)),
    choose: (preferences) => choosePreferences(model, preferences),
    /** Presses a button, and agrees to whatever it asks. */
    press: (name) => press({ ...model, dialogs: { askToLeave: agree } }, name),
    get moves() {
      return core.session.game.moves.join(' ');
    },
    get message() {
      return messagesOf(core).message;
    },
    get trouble() {
      return messagesOf(core).trouble;
    },
    get remarks() {
      return this.message?.remarks ?? [];
    },
    get texts() {
      return this.remarks.map(({ text }) => text).join(' ');
    },
    get buttons() {
      return this.message?.actions.join(' ') ?? '';
    },
  };
}

const agree = (_question, yes) => yes();

/** Waits for a condition. The limit only catches a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

/** Stops the timers and the clock until a test moves them on. Promises and `flush` run as usual. */
export const useFakeTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
