import { beforeEach, describe, expect, it, vi } from 'vitest';
import { at, flush, FORK, slowSolver, until, useFakeTime } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab, settle, WIN } from './tabs.ts';

beforeEach(() => void useEmptyStorage());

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
    expect([b.moves, b.core.display.theme, b.dealer.wouldEndGame()]).toEqual(['s s', 'dark', true]);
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
    expect([b.moves, openTab().moves]).toEqual(['s s s', 's s s']);
  });

  it('is not taken back by a window that saves its clock a moment too late', async () => {
    const watcher = openTab(FORK);
    await watcher.commands.solve();
    useFakeTime();
    watcher.press('watch');
    const { store } = watcher.core.storage;
    const name = store.names().find((each) => each.startsWith('game:'));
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

  it('exports the latest play of any tab', async () => {
    const [a, b] = [openTab(), openTab()];
    a.play('s s s s s');
    const games = Object.values(JSON.parse(await b.export()).records);
    expect(games.map(({ save }) => save.turns.length)).toEqual([5]);
  });

  it.each(['', 's'])('goes on to the new game that another tab has dealt, after "%s"', async (moves) => {
    const [a, b] = [openTab(), openTab()];
    if (moves) a.play(moves);
    a.commands.newGame();
    await settle();
    b.show();
    expect(b.id()).toBe(a.id());
  });

  it('keeps to its own game while another tab plays another', () => {
    const [a, b] = [openTab({ deal: 1 }), openTab({ deal: 2 })];
    for (const tab of [a, b, a, b]) tab.play('s');
    a.show();
    expect([a.deal(), a.moves, b.deal(), b.moves, openTab().deal()]).toEqual(['1', 's s', '2', 's s', '2']);
  });

  it('keeps a win on show while another tab deals again', async () => {
    const a = openTab(WIN);
    a.commands.finish();
    openTab({ ...WIN, position: undefined }).commands.newGame();
    await settle();
    a.show();
    expect(a.core.session.game.status).toBe('won');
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

  it('count a linked game from its first move, and once, however often it is reloaded', async () => {
    openTab({ deal: 1 }).play('s');
    expect(await openTab({ deal: 2, moves: 's' }).statistics()).toMatchObject({ played: 1 });
    for (let reloads = 0; reloads < 3; reloads++) openTab({ deal: 2, moves: 's' }).play('s');
    expect(await openTab().statistics()).toMatchObject({ played: 2 });
  });

  it.each([
    ['Redo', ({ commands }) => commands.redo()],
    ['playing the last move again', (table) => table.play('1-f')],
  ])('count nothing for a link to a won game, after Undo and %s', async (_, winAgain) => {
    const table = openTab({ ...WIN, moves: '1-f 1-f 1-f' });
    table.commands.undo();
    winAgain(table);
    expect([table.heard('win')[0].watched, (await table.statistics()).played]).toEqual([true, 0]);
  });

  it('do not take a watched win for the player’s after a reload', async () => {
    const table = openTab(WIN);
    await table.commands.solve();
    table.press('watch');
    table.press('step');
    table.hide();
    const reloaded = openTab(WIN);
    reloaded.commands.finish();
    expect([await reloaded.outcomes(), (await reloaded.statistics()).bestTime]).toEqual([
      ['watched'],
      undefined,
    ]);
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
    expect(await table.outcomes()).toEqual([outcome]);
  });

  it.each([
    ['Finish', (tab) => tab.press('finish')],
    ['a reload and Finish', () => openTab(WIN).press('finish')],
  ])('count a win with hints after Show the plan and %s', async (_, finish) => {
    const table = openTab(WIN, slowSolver());
    await showPlan(table, ['1-f', '1-f']);
    finish(table);
    const { won, unaided } = await table.statistics();
    expect([await table.outcomes(), won, unaided.won]).toEqual([['won'], 1, 0]);
  });

  it('do not take a plan for a head start', async () => {
    const table = openTab({ deal: 1 }, slowSolver());
    await showPlan(table, ['s', '11-f']);
    table.play('s');
    expect(table.core.autosave.record.result.headStart).toBe(false);
    expect(table.heard('move').map(({ automatic }) => automatic)).toEqual([true, true, false]);
  });

  it('leave a game out of the unaided column as soon as it uses undo', async () => {
    const table = openTab();
    table.play('s');
    table.commands.undo();
    expect(await table.statistics()).toMatchObject({ played: 1, unaided: { played: 0 } });
  });

  it('do not count a win again that is undone after a reset', async () => {
    const table = openTab(WIN);
    table.commands.finish();
    await table.reset();
    table.commands.undo();
    expect(await table.statistics()).toMatchObject({ played: 0, won: 0 });
  });

  it('start again at a reset, which leaves the history and other rules alone', async () => {
    openTab().play('s');
    const table = openTab({ ...WIN, position: undefined, deal: 1 });
    table.play('s');
    table.commands.newGame({ ...WIN, deal: '1' });
    table.commands.finish();
    table.commands.newGame({ deal: '2' });
    table.play('s');
    await table.reset();
    expect([await table.statistics(), await table.outcomes()]).toMatchObject([
      { played: 0, won: 0, bestTime: undefined },
      ['lost', 'playing', 'won'],
    ]);
    table.play('s');
    expect([await table.statistics(), await openTab().statistics()]).toMatchObject([
      { played: 1 },
      { played: 1 },
    ]);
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
