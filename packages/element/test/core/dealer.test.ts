import { dailyDeal } from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { ending, flush, openTable, slowSolver, until } from './table.ts';

const dealOf = (table) => table.core.session.game.deal;

describe('the attributes', () => {
  it('start no new game while they mean the same one', () => {
    const table = openTable({ deal: 617 });
    table.play('s');
    table.commands.configure({ deal: '#617', variant: "Napoleon's Shoulder", theme: 'dark' });
    expect([table.moves, table.heard('start').length]).toEqual(['s', 1]);
  });

  it('keep the deal in play when only the rules change', () => {
    const table = openTable({ deal: 617 });
    table.commands.newGame({ deal: '42' });
    table.commands.configure({ deal: 617, variant: 'diplomat' });
    expect([dealOf(table), table.core.session.game.rules.columns]).toEqual(['42', 8]);
    table.commands.configure({ deal: 5, variant: 'klondike' });
    expect(dealOf(table)).toBe('5');
  });

  it('deal the date for `daily`', () => {
    const before = dailyDeal();
    const deal = dealOf(openTable({ deal: 'daily' }));
    expect([before, dailyDeal()]).toContain(deal);
  });
});

describe('a restart', () => {
  it('is the same game for the statistics, with help, and plays the given moves again', () => {
    const table = openTable({ deal: 1, moves: 's' });
    const { id } = table.core.session.scorecard;
    table.play('s');
    table.commands.restart();
    expect([table.moves, table.core.session.scorecard]).toMatchObject(['s', { id, usedUndo: true }]);
  });

  it('is another game after a win', () => {
    const table = openTable(ending('columns: KH QH JH; stock: -'));
    const { id } = table.core.session.scorecard;
    table.commands.finish();
    table.commands.restart();
    expect(table.core.session.scorecard.id).not.toBe(id);
    expect(table.core.session.scorecard.stage).toBe('fresh');
  });
});

describe('the button after a win says what a new game would do', () => {
  const OWN = ending('columns: KH QH JH; stock: -');
  const PASTED = { deal: '1', position: ending('columns: KH QH; waste: JH; stock: -').position };

  function winThenNewGame(attributes, chosen = undefined) {
    const table = openTable(attributes);
    if (chosen) table.commands.newGame(chosen);
    const { position } = table.core.session.game;
    table.commands.finish();
    const { buttons } = table;
    table.commands.newGame();
    return [buttons, table.core.session.game.position === position];
  }

  it("at the host's own position, it restarts", () => {
    expect(winThenNewGame(OWN)).toEqual(['share look-back restart', true]);
  });

  it('at a pasted position, it deals another game', () => {
    expect(winThenNewGame({ ...OWN, position: undefined }, PASTED)).toEqual([
      'share look-back new-game',
      false,
    ]);
  });

  it("at a position pasted over the host's, it goes back to the host's", () => {
    expect(winThenNewGame(OWN, PASTED)).toEqual(['share look-back new-game', false]);
  });
});

it('goes back to the start of a replay for a new game', () => {
  const table = openTable({ deal: 1, moves: 's s', mode: 'replay' });
  table.commands.redo();
  table.commands.newGame();
  expect([dealOf(table), table.moves, table.commands.redo(Infinity), table.moves]).toEqual([
    '1',
    '',
    true,
    's s',
  ]);
});

describe('a winnable deal', () => {
  async function searching() {
    const table = openTable({ deal: 'winnable' }, slowSolver());
    await until(() => table.solver.questions.length);
    return table;
  }

  it('leaves the table empty until the solver wins one', async () => {
    const table = await searching();
    const { questions } = table.solver;
    expect([table.core.session, table.texts]).toEqual([undefined, 'Looking for a winnable deal…']);
    questions[0].answer({ verdict: 'unknown' });
    await flush();
    questions[1].answer({ verdict: 'winnable', moves: [] });
    await flush();
    expect([dealOf(table), table.texts]).toEqual([questions[1].game.deal, '']);
  });

  it('is given up when the attributes name a deal', async () => {
    const table = await searching();
    table.commands.configure({ deal: 7 });
    table.solver.questions[0].answer({ verdict: 'winnable', moves: [] });
    await flush();
    expect([dealOf(table), table.solver.questions[0].signal.aborted]).toEqual(['7', true]);
  });

  it('is looked for again when the table comes back to the page', async () => {
    const table = await searching();
    table.core.setAwake(false);
    table.core.setAwake(true);
    expect(table.solver.questions.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  });
});
