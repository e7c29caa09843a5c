import { afterEach, describe, expect, it, vi } from 'vitest';
import { readForbidden } from '../../src/core/config/forbid.ts';
import { at, ending, flush, FORK, openTable, slowSolver, TRAP, until, useFakeTime } from './table.ts';

afterEach(() => void vi.useRealTimers());

it.each([
  ['hint solve undo', ['hint', 'solve', 'undo']],
  [' Hints, UNDO ', ['hint', 'undo']],
  [
    ['solve', 'undo'],
    ['solve', 'undo'],
  ],
  ['', []],
  [false, []],
  [undefined, []],
])('reads %o', (value, aids) => expect(readForbidden(value)).toEqual(aids));

it('names a word that it does not know', () => {
  expect(openTable({ forbid: 'hint cheat' }).heard('error')).toMatchObject([
    { code: 'bad-value', message: 'forbid: "cheat" is not allowed. Use hint, solve or undo.' },
  ]);
});

describe('hint', () => {
  it('gives no hint, and leaves verdicts', async () => {
    const table = openTable({ ...FORK, forbid: 'hint' });
    expect(await table.commands.hint()).toBeUndefined();
    expect(table.loadSolver).not.toHaveBeenCalled();
    expect((await table.commands.solve()).verdict).toBe('winnable');
  });

  it('takes away a hint that is on show', async () => {
    const table = openTable(FORK);
    await table.commands.hint();
    expect(table.core.notices.highlights).toBeDefined();
    table.commands.configure({ ...FORK, forbid: 'hint' });
    expect([table.core.notices.highlights, table.texts]).toEqual([undefined, '']);
  });
});

describe('solve', () => {
  it('gives no verdict, review or coaching', async () => {
    const table = openTable({ ...TRAP, coach: true, forbid: 'solve' });
    table.play('s s');
    expect(await table.commands.solve()).toBeUndefined();
    expect(await table.commands.review()).toBeUndefined();
    table.press('solve');
    table.press('review');
    await flush();
    expect(table.loadSolver).not.toHaveBeenCalled();
    expect(table.buttons).toBe('share restart');
  });

  it('drops the answer to a search that is under way', async () => {
    const table = openTable(FORK, slowSolver());
    const answer = table.commands.solve();
    await until(() => table.solver.questions.length);
    table.commands.configure({ ...FORK, forbid: 'solve' });
    table.solver.questions[0].answer({ verdict: 'winnable', moves: ['w-2'] });
    expect([await answer, table.texts]).toEqual([undefined, '']);
  });

  it('keeps a win that was found earlier to itself', async () => {
    const table = openTable(FORK);
    await table.commands.solve();
    expect(table.advisor.knowsWin).toBe(true);
    table.commands.configure({ ...FORK, forbid: 'solve' });
    table.press('watch');
    expect([table.advisor.knowsWin, !!table.core.activity.playback?.playing, table.moves]).toEqual([
      false,
      false,
      '',
    ]);
  });

  it('leaves hints, but none that promises a win', async () => {
    const position = ending('columns: KH QH JH; stock: -');
    expect((await openTable(position).commands.hint()).code).toBe('hint-finish');
    const table = openTable({ ...position, forbid: 'solve' });
    expect(await table.commands.hint()).toMatchObject({ move: '1-f', reason: 'banks the Jack of hearts' });
    expect(table.texts).not.toContain('win');
  });

  it('keeps the answer to a puzzle, and why a move is wrong', async () => {
    const table = openTable({ deal: 1, solution: '11-f', forbid: 'solve' });
    table.press('show-me');
    table.play('s');
    await flush();
    expect([table.moves, table.texts, !!table.core.activity.playback?.playing]).toEqual([
      's',
      'Not that move.',
      false,
    ]);
    expect(table.loadSolver).not.toHaveBeenCalled();
    table.core.setAwake(false);
  });

  it('still finds a winnable deal', async () => {
    const table = openTable({ variant: 'klondike', deal: 'winnable', forbid: 'solve' }, slowSolver());
    await until(() => table.solver.questions.length);
    table.solver.questions[0].answer({ verdict: 'winnable', moves: [] });
    await until(() => table.core.session);
    expect(table.core.session.start.winnable).toBe(true);
  });
});

describe('undo', () => {
  it('closes every way back', async () => {
    const table = openTable({ ...TRAP, forbid: 'undo' });
    table.play('s s');
    expect(table.commands.undo()).toBe(false);
    table.commands.restart();
    table.commands.newGame();
    expect(await table.commands.review()).toBeUndefined();
    expect((await table.commands.solve()).verdict).toBe('unwinnable');
    expect([table.moves, table.buttons]).toEqual(['s s', 'share']);
  });

  it('leaves a new deal, and the steps of a replay', () => {
    const table = openTable({ deal: 1, forbid: 'undo' });
    table.play('s');
    table.commands.newGame();
    expect(table.heard('start')).toHaveLength(2);
    const replay = openTable({ deal: 1, moves: 's s', mode: 'replay', forbid: 'undo' });
    expect([replay.commands.redo(), replay.commands.undo()]).toEqual([true, true]);
  });

  it('can be lifted in the middle of a game', () => {
    const table = openTable({ deal: 1, forbid: 'undo' });
    table.play('s');
    table.commands.configure({ deal: 1 });
    expect(table.commands.undo()).toBe(true);
  });
});

describe('the notice that the game is over', () => {
  // The Queen is of no use, but the player cannot know that before she is drawn.
  const HOPELESS = { ...ending('columns: JH KH; stock: QH'), build: 'alternate', passes: 3 };

  it.each([
    ['', 1],
    ['solve', 0],
  ])('looks through the unseen stock unless that is forbidden: forbid="%s"', (forbid, notices) => {
    useFakeTime();
    const table = openTable({ ...HOPELESS, forbid });
    vi.runAllTimers();
    expect(table.heard('stuck')).toHaveLength(notices);
  });

  it('comes once every card has been seen', () => {
    useFakeTime();
    const table = openTable({ ...HOPELESS, forbid: 'solve' });
    table.play('s s');
    vi.runAllTimers();
    expect(table.heard('stuck')).toEqual([{ name: 'stuck', reason: 'dead-end' }]);
  });

  it('is taken away when the page comes to forbid the look that it took', () => {
    useFakeTime();
    const table = openTable(HOPELESS);
    vi.runAllTimers();
    table.commands.configure({ ...HOPELESS, forbid: 'solve' });
    vi.runAllTimers();
    expect(table.texts).toBe('');
  });
});

it.each([{ deal: 'daily' }, { deal: '5' }])('gives no second try at a position by way of %j', (elsewhere) => {
  for (const back of ['new-game', 'leave-daily']) {
    const table = openTable({ ...at('columns: 2H | 3H | AS'), forbid: 'undo' });
    table.play('s');
    table.commands.newGame(elsewhere);
    if (back === 'new-game') table.press(back);
    else table.dealer.goBack();
    expect(table.core.session.start.position).toBeUndefined();
  }
});
