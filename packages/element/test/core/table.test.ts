import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Watch } from '../../src/core/advice/watch.ts';
import { ownStep } from '../../src/core/game/session.ts';
import { at, ending, openTable, useFakeTime } from './table.ts';

beforeEach(useFakeTime);
afterEach(() => vi.useRealTimers());

const CASCADE = { ...ending('columns: KH QH JH; stock: -'), autoBank: 'safe' };
const gesture = (table, moves) => table.core.play('player', moves.split(' ').map(ownStep));

describe('turns', () => {
  it('banks what is safe after a gesture, as one turn, but not after a move from script', () => {
    const [byHand, byScript] = [openTable(CASCADE), openTable(CASCADE)];
    gesture(byHand, '1-f');
    byScript.play('1-f');
    expect([byHand.moves, byScript.moves]).toEqual(['1-f 1-f 1-f', '1-f']);
    expect(byHand.heard('move').map(({ automatic }) => automatic)).toEqual([false, true, true]);
    byHand.commands.undo();
    expect([byHand.moves, byHand.heard('undo')[0].moves]).toEqual(['', ['1-f', '1-f', '1-f']]);
  });

  it('throws for an illegal move from script, gives the rule for a gesture, and changes nothing', () => {
    const table = openTable({ deal: 1 });
    const { positionId } = table.core;
    expect(() => table.play('1-2')).toThrow(expect.objectContaining({ code: 'wrong-rank' }));
    table.hand.drop(table.hand.gripAt({ pile: 0, index: 3 }), 1);
    expect(table.texts).toContain('a rank higher');
    expect([table.moves, table.core.positionId, table.heard('move')]).toEqual(['', positionId, []]);
  });

  it('says whether there was anything to undo or redo', () => {
    const { commands, play } = openTable({ deal: 1 });
    play('s');
    expect([commands.redo(), commands.undo(), commands.undo(), commands.redo()]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it('reads out a few moves, and counts many', () => {
    const table = openTable({ deal: 1, mode: 'replay', moves: 's s s s s s s s s s' });
    table.commands.redo();
    expect(table.core.notices.announcement).toBe('Drew 4 of hearts.');
    table.commands.redo(Infinity);
    expect(table.core.notices.announcement).toBe('9 moves played.');
  });

  it('keeps the game as it is while an attribute is wrong', () => {
    const table = openTable({ deal: 1 });
    table.play('s');
    table.commands.configure({ deal: 1, theme: 'sepia' });
    table.commands.newGame();
    table.commands.restart();
    expect([table.commands.undo(), table.core.session]).toEqual([false, undefined]);
    table.commands.configure({ deal: 1 });
    expect(table.moves).toBe('s');
  });
});

describe('a change', () => {
  it('is told once, when the outermost one is whole, with `change` last', () => {
    const table = openTable(at('columns: KD AD | KC; waste: ... 9S; stock: -'));
    const heard = [];
    table.listeners.push(({ name }) => heard.push(`${name} ${table.moves} ${table.buttons}`));
    table.core.change(() => {
      table.play('1-f');
      table.commands.undo();
      table.commands.redo();
      expect(heard).toEqual([]);
    });
    expect(heard).toEqual(
      ['move', 'undo', 'move', 'stuck', 'change'].map((name) => `${name} 1-f review share restart`),
    );
  });

  it('that throws leaves the table open to the next', () => {
    const table = openTable({ deal: 1 });
    expect(() => table.play('1-2')).toThrow();
    table.play('s');
    expect(table.heard('move')).toHaveLength(1);
  });
});

describe("a position's id", () => {
  it('is new after each change, even one that brings the same cards back', () => {
    const { core, commands } = openTable({ deal: 1 });
    const changes = [
      () => commands.play('s'),
      () => commands.undo(),
      () => commands.redo(),
      () => commands.restart(),
    ];
    const ids = [core.positionId, ...changes.map((change) => (change(), core.positionId))];
    expect(new Set(ids).size).toBe(5);
  });

  it('outlasts a pause, and a time out of the page', () => {
    const { core } = openTable({ deal: 1 });
    const { positionId } = core;
    core.setPaused(true);
    core.setAwake(false);
    core.setAwake(true);
    expect(core.positionId).toBe(positionId);
  });

  it('lets go of held cards for good', () => {
    const { hand, commands, play } = openTable({ deal: 1 });
    play('s');
    hand.pickOrPut({ pile: 0, index: 3 });
    expect(hand.held.cards).toHaveLength(1);
    commands.undo();
    commands.redo();
    expect(hand.held).toBeUndefined();
  });
});

describe('a win', () => {
  it('is reported with its moves and time, and stops the clock', () => {
    const table = openTable(CASCADE);
    table.play('1-f');
    vi.advanceTimersByTime(4000);
    table.commands.finish();
    vi.advanceTimersByTime(9000);
    expect(table.heard('win')).toEqual([{ name: 'win', moves: 3, time: 4000, aided: false, watched: false }]);
    expect([table.texts, table.message.figures.map(({ value }) => value)]).toEqual([
      'You won!',
      ['0:04', '3', '52'],
    ]);
    expect(table.core.canFinish).toBe(false);
  });

  it('is aided after an undo', () => {
    const table = openTable(CASCADE);
    table.play('1-f');
    table.commands.undo();
    table.commands.finish();
    expect(table.heard('win')[0].aided).toBe(true);
  });

  it("is the player's only if they move after the solver does", () => {
    const watched = (rest) => {
      const table = openTable(CASCADE);
      new Watch(table.core, { kind: 'win', moves: ['1-f'] }).playback.step();
      rest(table);
      return table.heard('win')[0].watched;
    };
    expect([watched((table) => table.commands.finish()), watched((table) => gesture(table, '1-f'))]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a loss', () => {
  const DEAD_END = at('columns: 8S 7H | 8C | QS AD; waste: ... KD; stock: -');

  it('for want of any move is known at once, until an undo', () => {
    const table = openTable(at('columns: KD AD | KC; waste: ... 9S; stock: -'));
    table.play('1-f');
    expect([table.heard('stuck')[0].reason, table.buttons]).toEqual(['no-moves', 'review share restart']);
    table.commands.undo();
    expect(table.remarks).toEqual([]);
  });

  it.each([
    ['no move', at('columns: KD AD | KC; waste: ... 9S; stock: -'), '1-f'],
    ['no useful move', DEAD_END, '3-f'],
  ])('with %s left stops the clock, until an undo', (_, attributes, move) => {
    const table = openTable(attributes);
    table.play(move);
    vi.runAllTimers();
    const { clock } = table.core.session;
    const atEnd = clock.elapsed;
    vi.advanceTimersByTime(60_000);
    expect([table.heard('stuck').length, clock.elapsed]).toEqual([1, atEnd]);
    table.commands.undo();
    vi.advanceTimersByTime(1000);
    expect(clock.elapsed).toBe(atEnd + 1000);
  });

  it('for want of a useful move is found later, and told once', () => {
    const table = openTable(DEAD_END);
    table.play('3-f');
    expect(table.heard('stuck')).toEqual([]);
    vi.runAllTimers();
    table.play('1-2');
    vi.runAllTimers();
    expect(table.heard('stuck')).toEqual([{ name: 'stuck', reason: 'dead-end' }]);
  });

  it.each([
    ['an undo', (table) => table.commands.undo()],
    ['leaving the page', (table) => table.core.setAwake(false)],
  ])('is no longer looked for after %s', (_, interrupt) => {
    const table = openTable(DEAD_END);
    table.play('3-f');
    interrupt(table);
    vi.runAllTimers();
    expect(table.heard('stuck')).toEqual([]);
  });
});

it('keeps time from the first move, and only while someone can be playing', () => {
  const { core, play } = openTable({ deal: 1 });
  vi.advanceTimersByTime(60_000);
  play('s');
  for (const [stop, start] of [
    [() => core.setPaused(true), () => core.setPaused(false)],
    [() => core.setHidden(true), () => core.setHidden(false)],
    [() => core.setAwake(false), () => core.setAwake(true)],
  ]) {
    stop();
    vi.advanceTimersByTime(60_000);
    start();
    vi.advanceTimersByTime(1000);
  }
  expect(core.session.clock.elapsed).toBe(3000);
});

describe('what is left to animate', () => {
  const shown = (attributes) => {
    const table = openTable(attributes);
    table.core.transitionShown();
    return table;
  };

  it('is every step of a turn, and the celebration of a win', () => {
    const table = shown(CASCADE);
    gesture(table, '1-f');
    expect(table.core.transition).toEqual({
      states: table.core.session.done[0].states.slice(1),
      effect: 'celebrate',
    });
  });

  it('is every single move of a run', () => {
    const table = shown({ ...at('columns: 9S 8H 7C | 9D | 8S'), autoBank: 'off' });
    gesture(table, '1-3 1-2 3-2');
    expect(table.core.transition.states).toHaveLength(3);
  });

  it('is nothing for a game that was moved in before it was drawn', () => {
    const table = shown({ deal: 1 });
    table.commands.newGame();
    expect(table.core.transition.effect).toBe('deal');
    table.play('s');
    expect(table.core.transition.effect).toBe('appear');
  });
});
