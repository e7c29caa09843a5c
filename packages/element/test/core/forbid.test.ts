import { describe, expect, it } from 'vitest';
import { readForbidden } from '../../src/core/config/forbid.ts';
import { ending, flush, FORK, openTable, slowSolver, TRAP, until } from './table.ts';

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
    expect(table.state.hint).toBeDefined();
    table.commands.configure({ ...FORK, forbid: 'hint' });
    expect([table.state.hint, table.texts]).toEqual([undefined, '']);
  });
});

describe('solve', () => {
  it('gives no verdict, review or coaching', async () => {
    const table = openTable({ ...TRAP, coach: true, forbid: 'solve' });
    table.play('s s');
    expect(await table.commands.solve()).toEqual({ verdict: 'unknown' });
    expect(await table.commands.review()).toEqual({});
    table.commands.askForVerdict('usual');
    table.commands.askForReview('usual');
    await flush();
    expect(table.loadSolver).not.toHaveBeenCalled();
    expect(table.buttons).toBe('restart');
  });

  it('drops the answer to a search that is under way', async () => {
    const table = openTable(FORK, slowSolver());
    const answer = table.commands.solve();
    await until(() => table.solver.questions.length);
    table.commands.configure({ ...FORK, forbid: 'solve' });
    table.solver.questions[0].answer({ verdict: 'winnable', moves: ['w-2'] });
    expect([await answer, table.texts]).toEqual([{ verdict: 'unknown' }, '']);
  });

  it('keeps a win that was found earlier to itself', async () => {
    const table = openTable(FORK);
    await table.commands.solve();
    expect(table.state.knownToBeWinnable).toBe(true);
    table.commands.configure({ ...FORK, forbid: 'solve' });
    table.commands.watchWin();
    expect([table.state.knownToBeWinnable, table.state.playingBack, table.moves]).toEqual([false, false, '']);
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
    table.commands.showSolution();
    table.play('s');
    await flush();
    expect([table.moves, table.texts, table.state.playingBack]).toEqual(['s', 'Not that move.', false]);
    expect(table.loadSolver).not.toHaveBeenCalled();
    table.commands.setActive(false);
  });

  it('still finds a winnable deal', async () => {
    const table = openTable({ variant: 'klondike', deal: 'winnable', forbid: 'solve' }, slowSolver());
    await until(() => table.solver.questions.length);
    table.solver.questions[0].answer({ verdict: 'winnable', moves: [] });
    await until(() => table.state.session);
    expect(table.state.session.start.winnable).toBe(true);
  });
});

describe('undo', () => {
  it('closes every way back', async () => {
    const table = openTable({ ...TRAP, forbid: 'undo' });
    table.play('s s');
    expect(table.commands.undo()).toBe(false);
    table.commands.restart();
    table.commands.newGame();
    expect(await table.commands.review()).toEqual({});
    expect((await table.commands.solve()).verdict).toBe('unwinnable');
    expect([table.moves, table.buttons]).toEqual(['s s', '']);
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
