import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hasHeadStart } from '../../src/core/storage/saves.ts';
import { at, ending, flush, FORK, slowSolver, TRAP, until, useFakeTime } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab } from './tabs.ts';

const WIN = ending('columns: KH QH JH; stock: -');

beforeEach(() => void useEmptyStorage());
afterEach(() => void vi.useRealTimers());

it('gives no second try at a position by Daily deal, New game and a reload, where undo is forbidden', () => {
  const attributes = { ...at('columns: 2H | 3H | AS'), forbid: 'undo' };
  const table = openTab(attributes);
  table.play('s');
  table.press('daily');
  table.press('new-game');
  expect([table.moves, openTab(attributes).moves]).toEqual(['s', 's']);
});

describe('a table follows its save', () => {
  it('takes up play and settings when it is seen again, and then asks before a new game', () => {
    const [a, b] = [openTab(), openTab()];
    b.hide();
    a.play('s s');
    a.choose({ theme: 'dark' });
    b.show();
    expect([b.moves, b.core.display.theme, b.dealer.newGameLosesPlay(), b.asksWhichToKeep()]).toEqual([
      's s',
      'dark',
      true,
      false,
    ]);
  });

  it.each([
    ['a tap', (tab) => tab.hand.draw()],
    ['a button', (tab) => tab.press('undo')],
  ])('drops %s that was meant for a position which another tab has left', (_, gesture) => {
    const a = openTab();
    a.play('s');
    const b = openTab();
    a.play('s s');
    gesture(b);
    expect([b.moves, b.asksWhichToKeep(), openTab().moves]).toEqual(['s s s', false, 's s s']);
  });

  it('is not taken back by a window that saves its clock a moment too late', async () => {
    const watcher = openTab(FORK);
    await watcher.commands.solve();
    useFakeTime();
    watcher.press('watch');
    const { store } = watcher.core.storage;
    const name = store.names().find((each) => each.startsWith('save:'));
    const second = openTab(FORK);
    vi.advanceTimersByTime(100);
    const before = store.text(name);
    second.core.saveClock();
    const late = store.text(name);
    // The write reaches the watcher only after its next move.
    store.setText(name, before);
    watcher.press('step');
    store.setText(name, late);
    watcher.show();
    second.show();
    expect([watcher.moves, watcher.buttons, second.moves]).toEqual([
      'w-2 1-2',
      'play step take-over',
      'w-2 1-2',
    ]);
  });

  it('exports the latest play of any tab', () => {
    const [a, b] = [openTab(), openTab()];
    a.play('s s s s s');
    const saves = Object.entries(JSON.parse(b.playerData.exportText()).records).filter(([name]) =>
      name.startsWith('save:'),
    );
    expect(saves.map(([, { turns }]) => turns.length)).toEqual([5]);
  });

  it('keeps its clock when a second tab comes and goes', () => {
    useFakeTime();
    const first = openTab();
    first.play('s');
    vi.advanceTimersByTime(5000);
    first.hide();
    openTab().hide();
    first.show();
    vi.advanceTimersByTime(60_000);
    first.hide();
    expect(openTab().core.session.clock.elapsed).toBe(65_000);
  });

  it('is still paused after a reload', () => {
    const first = openTab();
    first.play('s');
    first.core.setPaused(true);
    const { core } = openTab();
    expect([core.paused, core.session.clock.running]).toEqual([true, false]);
  });
});

describe('the statistics', () => {
  async function showPlan(table, plan) {
    const hinted = table.commands.hint();
    await until(() => table.solver.questions.length);
    table.solver.questions[0].answer({ move: plan[0], plan, code: 'hint-draw', params: {} });
    await hinted;
    table.press('show-plan');
    table.press('step');
  }

  it('charge nothing for trying a shared position, however often', () => {
    openTab({ deal: 1 }).play('s');
    let linked;
    for (let reloads = 0; reloads < 3; reloads++) {
      linked?.hide();
      linked = openTab({ deal: 2, moves: 's' });
      linked.play('s');
    }
    linked.press('resume-saved');
    expect([linked.deal(), linked.outcomes()]).toEqual(['1', ['playing']]);
  });

  it.each([
    ['Redo', ({ commands }) => commands.redo()],
    ['playing the last move again', (table) => table.play('1-f')],
  ])('count nothing for a link to a won game, after Undo and %s', (_, winAgain) => {
    const table = openTab({ ...WIN, moves: '1-f 1-f 1-f' });
    table.commands.undo();
    winAgain(table);
    expect([table.heard('win')[0].watched, table.statistics().all.played]).toEqual([true, 0]);
  });

  it('do not take a watched win for the player’s after a reload', async () => {
    const table = openTab(WIN);
    await table.commands.solve();
    table.press('watch');
    table.press('step');
    table.hide();
    const reloaded = openTab(WIN);
    reloaded.commands.finish();
    expect([reloaded.outcomes(), reloaded.statistics().all.bestTime]).toEqual([['watched'], undefined]);
  });

  it.each([
    ['all', 2, 'won'],
    ['only some', 1, 'watched'],
  ])('judge a Finish after %s of a watched win is undone', async (_, undos, outcome) => {
    const table = openTab(WIN);
    await table.commands.solve();
    for (const control of ['watch', 'pause']) table.press(control);
    while (table.moves.split(' ').filter(Boolean).length < 2) table.press('step');
    for (const control of ['take-over', ...Array(undos).fill('undo'), 'finish']) table.press(control);
    expect(table.outcomes()).toEqual([outcome]);
  });

  it.each([
    ['Finish', (tab) => tab.press('finish')],
    ['a reload and Finish', () => openTab(WIN).press('finish')],
  ])('count a win with hints after Show the plan and %s', async (_, finish) => {
    const table = openTab(WIN, slowSolver());
    await showPlan(table, ['1-f', '1-f']);
    finish(table);
    const { all, unaided } = table.statistics();
    expect([table.outcomes(), all.won, unaided.won]).toEqual([['won'], 1, 0]);
  });

  it('do not take a plan for a head start', async () => {
    const table = openTab({ deal: 1 }, slowSolver());
    await showPlan(table, ['s', '11-f']);
    table.play('s');
    expect(hasHeadStart(table.commands.snapshot())).toBe(false);
    expect(table.heard('move').map(({ automatic }) => automatic)).toEqual([true, true, false]);
  });

  it('leave a game out of the unaided column as soon as it uses undo', () => {
    const table = openTab();
    table.play('s');
    table.commands.undo();
    const { all, unaided } = table.statistics();
    expect([all.played, unaided.played]).toEqual([1, 0]);
  });

  it('count a game that an import replaces as lost', async () => {
    const table = openTab();
    const file = table.playerData.exportText();
    table.commands.newGame();
    table.play('s');
    await table.import(file);
    expect(table.outcomes()).toEqual(['lost']);
  });
});

describe('a player’s own link', () => {
  beforeEach(() => openTab({ deal: 1 }).play('s s s'));

  it('is the same game', () => {
    const table = openTab({ deal: 1, moves: 's s s' });
    table.play('s');
    expect([table.asksWhichToKeep(), table.outcomes(), openTab().moves]).toEqual([
      false,
      ['playing'],
      's s s s',
    ]);
  });

  it('says so when the game has gone on since', () => {
    const table = openTab({ deal: 1, moves: 's' });
    expect([table.moves, table.texts]).toEqual(['s s s', expect.stringContaining('your own game')]);
  });
});

describe('the daily deal', () => {
  const setDate = (date) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`) });

  it('has a save of its own, and never asks', () => {
    const table = openTab({ deal: 1 });
    table.play('s');
    expect(table.dealer.newGameLosesPlay({ deal: 'daily' })).toBe(false);
    table.commands.newGame({ deal: 'daily' });
    table.play('s s');
    expect([table.asksWhichToKeep(), openTab({ deal: 'daily' }).moves]).toEqual([false, 's s']);
    table.press('leave-daily');
    expect([table.deal(), table.moves, table.outcomes()]).toEqual(['1', 's', ['playing', 'playing']]);
  });

  it('is another after midnight, and yesterday’s is still there under its number', () => {
    setDate('2026-12-25');
    openTab({ deal: 'daily' }).play('s');
    setDate('2026-12-26');
    const today = openTab({ deal: 'daily' });
    expect([today.deal(), today.moves, openTab({ deal: 20261225 }).moves]).toEqual(['20261226', '', 's']);
  });

  it('keeps the saves of seven days, and counts an older one as lost', () => {
    let table;
    for (let day = 11; day <= 18; day++) {
      setDate(`2026-12-${day}`);
      table = openTab({ deal: 'daily' });
      table.play('s');
    }
    expect(table.outcomes()).toEqual(['lost', ...Array(7).fill('playing')]);
  });

  it('gives way to a new game, in the place of the player’s own, only once that is agreed', () => {
    const table = openTab({ deal: 1 });
    table.play('s');
    table.commands.newGame({ deal: 'daily' });
    expect([
      table.dealer.gameInTheWay().save.start.deal,
      table.dealer.gameInTheWay({ deal: 'daily' }),
    ]).toEqual(['1', undefined]);
    table.commands.newGame({ deal: '2' }, true);
    expect([table.asksWhichToKeep(), openTab().deal(), table.outcomes()]).toEqual([false, '2', ['lost']]);
  });

  it('can be a winnable one, which needs no solver', async () => {
    setDate('2026-12-26');
    const table = openTab({ deal: 'Daily Winnable' });
    await until(() => table.core.session);
    table.play('s');
    const again = openTab({ deal: 'daily-winnable' });
    await until(() => again.core.session);
    expect([again.deal(), again.moves, table.loadSolver.mock.calls]).toEqual([table.deal(), 's', []]);
    expect(table.core.words.deal(table.core.session.start)).toMatch(/^Daily, (26 Dec|Dec 26), winnable$/);
  });

  it.each([{ columns: 5 }, { variant: 'eighty-thieves' }])('says that %j has no winnable one', (rules) => {
    expect(openTab({ ...rules, deal: 'daily-winnable' }).core.config.error.code).toBe('no-winnable-daily');
  });
});

it('keeps "Winnable deals only" for the next visit', async () => {
  const first = openTab();
  first.play('s');
  first.choose({ winnableOnly: true });
  const table = openTab({}, slowSolver());
  expect(table.moves).toBe('s');
  table.commands.newGame();
  await until(() => table.solver.questions.length);
  table.solver.questions[0].answer({ verdict: 'winnable', moves: [] });
  await flush();
  expect([table.core.session.start.winnable, openTab().core.session.start.winnable]).toEqual([true, true]);
});

describe('a link, opened while another game is in progress', () => {
  beforeEach(() => openTab({ ...TRAP, position: undefined, deal: 1 }).play('s'));

  it('gives no win for finishing its moves', () => {
    const table = openTab({ ...TRAP, moves: 's w-f' });
    table.commands.finish();
    expect([table.heard('win').length, table.outcomes()]).toEqual([1, ['playing']]);
  });

  it('never shows its question beside other buttons', () => {
    const table = openTab({ ...TRAP, moves: 's s' });
    const shown = () => [table.buttons, table.trouble];
    expect(shown()).toEqual(['restart review', 'folded']);
    table.press('not-saving');
    expect(shown()).toEqual(['resume-saved replace-saved', 'shown']);
    table.message.close();
    expect(shown()).toEqual(['restart review', 'folded']);
  });
});
