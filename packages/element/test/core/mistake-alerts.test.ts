import { describe, expect, it } from 'vitest';
import { MISTAKE } from './reviews.ts';
import { ending, flush, openTable, slowSolver, until } from './table.ts';

const SOUND = { verdict: 'sound' };
const mistakeAt = (at, cost = 0.32) => ({ verdict: 'mistake', ...MISTAKE, at, cost });

async function coached(moves, attributes = {}) {
  const table = openTable({ deal: 1, ...attributes }, slowSolver());
  table.choose({ mistakeAlerts: true });
  table.play(moves);
  await table.advisor.ask('keys', async () => {});
  await flush();
  const { questions } = table.solver;
  const answer = (weighing) => (questions.at(-1).answer(weighing), flush());
  return Object.assign(table, { questions, answer });
}

describe('the Coach of Settings', () => {
  it('is off until it is chosen', async () => {
    const table = openTable({ deal: 1 });
    table.play('s');
    await flush();
    expect(table.loadSolver).not.toHaveBeenCalled();
  });

  it.each([SOUND, { verdict: 'put-off' }, mistakeAt(0, 0.1)])(
    'says nothing of %j, but counts as a hint',
    async (weighing) => {
      const table = await coached('s');
      await table.answer(weighing);
      expect([table.texts, table.heard('hint'), table.core.session.scorecard.usedHint]).toEqual([
        '',
        [],
        true,
      ]);
    },
  );

  it('finds a real mistake, and takes it back', async () => {
    const table = openTable({
      ...ending('columns: QH; waste: JH; stock: KH'),
      build: 'alternate',
      mistakeAlerts: true,
    });
    table.play('s');
    await until(() => table.heard('hint').length);
    expect(table.heard('hint')).toMatchObject([{ kind: 'mistake', answer: { at: 0 } }]);
    expect(table.core.notices.announcement).toMatch(
      /^Move 1 looks like a mistake: Draw from the stock\. It buries the Jack/,
    );
    table.press('undo-mistake');
    expect([table.moves, table.texts]).toEqual(['', '']);
  });

  it('weighs a quick player’s turns one at a time, and goes back to the mistake', async () => {
    const table = await coached('11-f s s s');
    await table.answer(SOUND);
    expect(table.questions.map(({ at, game }) => [at, game.moves.length])).toEqual([
      [0, 1],
      [1, 2],
    ]);
    await table.answer(mistakeAt(1));
    table.play('s');
    await flush();
    expect([table.questions.length, table.buttons, table.remarks[0].detail]).toEqual([
      2,
      'undo-mistake',
      'It buries the Jack of hearts, which should have been played first. Your move costs about 32 wins in 100.',
    ]);
    table.press('undo-mistake');
    expect(table.moves).toBe('11-f');
  });

  it('does not warn twice of one move', async () => {
    const table = await coached('s');
    await table.answer(mistakeAt(0));
    table.press('undo-mistake');
    table.play('s');
    await flush();
    expect([table.questions.length, table.texts]).toEqual([1, '']);
  });

  const endings = [
    ['an undo', ({ commands }) => commands.undo()],
    ['many more moves', (table) => table.play('s s s s s s')],
    ['a new game', ({ commands }) => commands.newGame()],
    ['being turned off', (table) => table.choose({ mistakeAlerts: false })],
    ['being forbidden', ({ commands }) => commands.configure({ deal: 1, forbid: 'hint' })],
  ];

  it.each(endings)('drops its search after %s', async (_, leave) => {
    const table = await coached('s');
    const [question] = table.questions;
    leave(table);
    question.answer(mistakeAt(0));
    await flush();
    expect([question.signal.aborted, table.texts]).toEqual([true, '']);
  });

  it.each([...endings, ['being closed', ({ message }) => message.close()]])(
    'drops its warning after %s',
    async (_, leave) => {
      const table = await coached('s');
      await table.answer(mistakeAt(0));
      leave(table);
      expect(table.texts).toBe('');
    },
  );

  it.each([{ forbid: 'hint' }, { forbid: 'undo' }, { solution: 's s' }])(
    'asks nothing under %j',
    async (attributes) => {
      const table = await coached('s', attributes);
      expect([table.questions, table.core.session.aided]).toEqual([[], false]);
    },
  );
});
