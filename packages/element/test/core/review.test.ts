import { createGame } from '@napoleon-solitaire/engine';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { costOfMove } from '../../src/core/advice/cost-of-move.ts';
import { ownStep } from '../../src/core/game/session.ts';
import { Words } from '../../src/core/words/words.ts';
import { at, ending, flush, FORK, openTable, slowSolver, TRAP, until, useFakeTime } from './table.ts';

afterEach(() => void vi.useRealTimers());

const LOST = { code: 'lost-searched', params: {}, reason: '' };
const details = (table) => table.remarks.map(({ detail }) => detail).join(' ');

/** A game of `TRAP`, lost by its second draw, and reviewed. */
async function reviewed(attributes = {}) {
  const table = openTable({ ...TRAP, ...attributes });
  table.play('s s');
  return Object.assign(table, { review: await table.commands.review() });
}

/** Five draws of a real deal, and whatever review the test says that the solver gave. */
async function told(review, play = (table) => table.play('s s s s s')) {
  const solver = slowSolver();
  const table = openTable({ deal: 1 }, solver);
  play(table);
  table.press('review');
  await until(() => solver.questions.length);
  solver.questions[0].answer(review);
  await flush();
  return Object.assign(table, { questions: solver.questions });
}

describe('a review', () => {
  it('goes back to the losing move, marks it, says why it lost, and counts as help', async () => {
    const table = await reviewed();
    expect(table.review).toMatchObject({ lastWinnable: 1, firstLost: 2 });
    expect([table.moves, table.texts, table.buttons]).toEqual([
      's',
      'Move 2 lost the game: Draw from the stock.',
      'show-answer',
    ]);
    expect(details(table)).toBe(`After that move: ${table.review.reason} Can you find a better move?`);
    expect(table.core.notices.announcement).toContain('Move 2 lost the game');
    expect([table.core.notices.highlights.isMistake, table.core.session.scorecard.usedHint]).toEqual([
      true,
      true,
    ]);
    expect(table.heard('hint')).toMatchObject([{ kind: 'review', answer: table.review }]);
  });

  it.each([
    ['is over', async (table) => table.play('s s')],
    ['is proved lost', (table) => (table.play('s s'), table.commands.solve())],
    ['is undecided', (table) => (table.play('s'), table.commands.solve({ nodeLimit: 0 }))],
  ])('is offered when the game %s', async (_, reach) => {
    const table = openTable(TRAP);
    await reach(table);
    expect(table.buttons).toContain('review');
  });

  it('shows its progress, and changes nothing if it is cancelled', async () => {
    const solver = slowSolver();
    const table = openTable({ deal: 1 }, solver);
    table.play('s s');
    const asked = table.commands.review();
    await until(() => solver.questions.length);
    solver.questions[0].onProgress({ elapsed: 2500, nodes: 1 });
    expect(table.message).toMatchObject({ progress: 0.25, actions: ['cancel'] });
    table.press('cancel');
    solver.questions[0].answer({ lastWinnable: 0, moves: ['s'] });
    expect([await asked, table.moves, table.texts, table.heard('hint')]).toEqual([undefined, 's s', '', []]);
  });

  it('says that a game which can still be won can be, and stays there', async () => {
    const table = openTable(TRAP);
    table.play('s');
    await table.commands.review();
    expect([table.moves, table.texts, table.buttons]).toEqual(['s', 'This game can still be won.', 'watch']);
  });

  it('says that a deal was lost from the start', async () => {
    const table = await told({ firstLost: 0, ...LOST });
    expect([table.moves, table.buttons]).toEqual(['s s s s s', 'new-game']);
    expect(table.texts).toContain('lost from the start');
  });

  it('is no help if it decides nothing', async () => {
    const table = await told({});
    expect([table.buttons, table.core.session.aided]).toEqual(['review-longer', false]);
  });

  it('blames no move in a stretch, and searches longer over the whole game', async () => {
    const table = await told({ lastWinnable: 1, moves: ['s'], firstLost: 4, ...LOST });
    expect([table.moves, details(table), table.core.notices.highlights]).toEqual([
      's',
      'The game was lost between moves 2 and 4.',
      undefined,
    ]);
    table.press('review-longer');
    await flush();
    expect([table.questions[1].game.moves.length, table.questions[1].timeLimit]).toEqual([5, 30_000]);
  });

  it.each([
    [{ tried: 20, played: 4, better: 17 }, 'was the mistake'],
    [{ tried: 20, played: 15, better: 16 }, 'by bad luck'],
  ])('tells a mistake from bad luck: %o', async (luck, words) => {
    const table = await told({ lastWinnable: 0, moves: ['11-f'], firstLost: 1, luck, ...LOST });
    expect(table.texts).toContain(words);
    table.press('show-answer');
    expect(details(table)).toContain(
      `${luck.better} can be won after this move, and ${luck.played} after yours`,
    );
  });

  it('reaches a losing move in the middle of a turn', async () => {
    const drawThrice = ({ core }) => core.play('player', ['s', 's', 's'].map(ownStep));
    const table = await told({ lastWinnable: 2, moves: ['11-f'], firstLost: 3, ...LOST }, drawThrice);
    expect([table.moves, table.texts]).toEqual(['s s', 'Move 3 lost the game: Draw from the stock.']);
  });

  it('marks one move at a time, whoever spoke last', async () => {
    const table = await told({ lastWinnable: 0, moves: ['11-f'], firstLost: 1, ...LOST });
    const hinted = table.commands.hint();
    table.questions[1].answer({ move: 's', plan: ['s'], code: 'hint-draw', params: {} });
    await hinted;
    expect(table.core.notices.highlights).toEqual({ marks: ['s'] });
    table.press('show-answer');
    expect([table.core.notices.highlights.lifted, table.remarks.length, table.texts]).toEqual([
      { pile: 10, index: 3 },
      1,
      expect.stringContaining('to a foundation'),
    ]);
    table.press('play-on');
    expect(table.core.notices.highlights).toBeUndefined();
  });

  it('leaves a diagram where it is', async () => {
    const table = openTable({ ...TRAP, moves: 's s', mode: 'view' });
    await table.commands.review();
    expect([table.moves, table.texts]).toEqual(['s s', 'Move 2 lost the game: Draw from the stock.']);
  });

  it('is whole before a listener hears of it, and so judges a listener’s move like any other', async () => {
    const table = openTable(TRAP);
    table.play('s s');
    table.listeners.push(({ name }) => name === 'undo' && table.play('s'));
    await table.commands.review();
    await flush();
    expect([table.moves, table.texts]).toEqual(['s s', 'No: that move loses.']);
  });
});

it.each([
  ['s', 'It buries the 9 of clubs'],
  ['1-2', 'It covers the 3 of hearts'],
  ['w-3', 'It spends a space'],
  ['1-f', 'It leaves no place for the other 2 of hearts'],
  ['4-f', 'It takes the Ace of spades out of play'],
])('says what %s gives up', (move, cost) => {
  const game = createGame(at('columns: 2H | 3H | - | AS; foundations: AH; waste: 9C'));
  expect(costOfMove(new Words(), game.state, move)).toContain(cost);
});

describe('an attempt at a better move', () => {
  const attempt = async (table, move) => {
    table.play(move);
    await until(() => !table.texts.includes('Checking'));
  };

  it('is told that it loses, and can be made again', async () => {
    const table = await reviewed();
    await attempt(table, 's');
    expect([table.texts, table.buttons]).toEqual(['No: that move loses.', 'try-again show-answer']);
    table.press('try-again');
    expect([table.moves, table.buttons]).toEqual(['s', 'show-answer']);
  });

  it('is told that it wins though it is not the move that the review found', async () => {
    const table = await reviewed();
    const other = table.review.moves[0] === 'w-f' ? 'w-1' : 'w-f';
    await attempt(table, other);
    expect([table.core.notices.announcement, table.buttons]).toEqual([
      'Yes: after that move, the game can still be won.',
      'play-on',
    ]);
  });

  it('is not called lost when the solver cannot tell', async () => {
    const table = await told({ lastWinnable: 0, moves: ['s'], ...LOST });
    table.play('11-f');
    table.questions[1].answer({ verdict: 'unknown' });
    await flush();
    expect([table.texts, table.buttons]).toEqual([
      'No win was found after that move, but there may be one.',
      'try-again show-answer play-on',
    ]);
  });

  it('can be given up for the answer, which can be watched to a win', async () => {
    const table = await reviewed();
    await attempt(table, 's');
    table.press('show-answer');
    expect([table.moves, table.texts]).toEqual(['s', expect.stringContaining('Jack of hearts to')]);
    useFakeTime();
    table.press('watch');
    vi.runAllTimers();
    expect(table.texts).toBe('The game is won.');
  });

  it.each([
    ['a second move', (table) => table.play('w-f 1-f')],
    ['going further back', ({ commands }) => commands.undo()],
    ['a restart', ({ commands }) => commands.restart()],
    ['closing its notice', ({ message }) => message.close()],
  ])('ends with %s', async (_, leave) => {
    const table = await reviewed();
    leave(table);
    await flush();
    expect([table.texts, table.core.notices.highlights]).toEqual(['', undefined]);
  });
});

describe('the plan behind a hint', () => {
  const PLAN = ['s', '11-f', 's'];
  async function hinted(plan, options = undefined) {
    const solver = slowSolver();
    const table = openTable({ deal: 1 }, solver);
    const asked = table.commands.hint(options);
    await until(() => solver.questions.length);
    solver.questions[0].answer({ move: plan[0], plan, code: 'hint-draw-idle', params: {} });
    return Object.assign(table, { answer: await asked });
  }

  it('is played out, and can be taken back', async () => {
    const table = await hinted(PLAN);
    expect(table.buttons).toBe('show-plan');
    useFakeTime();
    table.press('show-plan');
    vi.runAllTimers();
    expect([table.moves, table.buttons]).toEqual([PLAN.join(' '), 'play-on undo-plan']);
    table.press('undo-plan');
    expect([table.moves, table.texts]).toEqual(['', '']);
  });

  it('is not offered when it is only the hint itself', async () => {
    const table = await hinted(['s']);
    expect([table.buttons, table.heard('hint')]).toMatchObject([
      '',
      [{ kind: 'hint', message: table.texts }],
    ]);
  });

  it('is dropped with a hint that is cancelled', async () => {
    const table = await hinted(PLAN, { signal: AbortSignal.abort() });
    expect([table.answer, table.texts, table.core.session.aided]).toEqual([undefined, '', false]);
  });
});

it('knows that a game can be won along a line that was found, without another search', async () => {
  const table = openTable(FORK);
  expect(table.advisor.knowsWin).toBe(false);
  const { moves } = await table.commands.solve();
  table.play(moves[0]);
  expect([table.advisor.knowsWin, table.solver.solve.mock.calls.length]).toEqual([true, 1]);
  const lost = openTable(ending('columns: JH KH; stock: QH'));
  await lost.commands.solve();
  expect(lost.advisor.knowsWin).toBe(false);
});
