import { afterEach, describe, expect, it, vi } from 'vitest';
import { thrown } from '../../../engine/test/arbitraries.ts';
import { ending, openTable, useFakeTime } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab } from './tabs.ts';

afterEach(() => void vi.useRealTimers());

function snapshotOfPlay() {
  useFakeTime();
  const table = openTable({ variant: 'klondike', deal: 7 });
  table.play('s s s');
  table.commands.undo();
  vi.advanceTimersByTime(9000);
  return table.commands.snapshot();
}

it.each([
  ['as it is', (snapshot) => snapshot],
  ['as text', JSON.stringify],
])('restores the rules, turns, redo, clock and help of a snapshot %s', (_, send) => {
  const snapshot = snapshotOfPlay();
  const table = openTable();
  table.commands.restore(send(snapshot));
  expect(table.commands.snapshot()).toEqual(snapshot);
  const { game, clock, aided } = table.core.session;
  expect([game.rules.columns, table.moves, game.canRedo, clock.elapsed, aided]).toEqual([
    7,
    's s',
    true,
    9000,
    true,
  ]);
  expect(table.events.slice(-2)).toEqual([{ name: 'start', deal: '7', resumed: true }, { name: 'change' }]);
});

it('remembers that a win was being watched', async () => {
  const table = openTable(ending('columns: KH QH JH; stock: -'));
  await table.commands.solve();
  table.press('watch');
  table.press('step');
  const other = openTable();
  other.commands.restore(table.commands.snapshot());
  other.commands.finish();
  expect(other.heard('win')).toMatchObject([{ watched: true, aided: true }]);
});

it.each([
  ['bad-snapshot', () => undefined],
  ['bad-snapshot', () => '{'],
  ['bad-snapshot', (snapshot) => ({ ...snapshot, turns: ['1-1'], undone: 0 })],
  ['bad-snapshot', (snapshot) => ({ ...snapshot, time: -1 })],
  ['bad-snapshot', (snapshot) => ({ ...snapshot, start: { ...snapshot.start, deal: 'x' } })],
  ['snapshot-newer', (snapshot) => ({ ...snapshot, version: 99 })],
])('throws %s, and changes nothing: %s', (code, spoil) => {
  const bad = spoil(snapshotOfPlay());
  const table = openTable({ deal: 1 });
  table.play('s');
  const [before, heard] = [table.commands.snapshot(), table.events.length];
  expect(thrown(() => table.commands.restore(bad)).code).toBe(code);
  expect([table.commands.snapshot(), table.events.length]).toEqual([before, heard]);
});

it('counts a restored game once, and keeps the one that it takes the place of', async () => {
  useEmptyStorage();
  const table = openTab();
  table.play('s');
  const snapshot = table.commands.snapshot();
  table.play('s');
  table.commands.restore(snapshot);
  expect([openTab().moves, await table.outcomes()]).toEqual(['s', ['playing']]);
  table.commands.restore({ ...snapshot, id: 'other' });
  expect(await table.outcomes()).toEqual(['playing', 'playing']);
});

it('keeps the fields of a snapshot, and restores one of version 2', () => {
  const snapshot = snapshotOfPlay();
  expect(Object.keys(snapshot).sort().join(' ')).toBe(
    'id paused spectating stage start time turns undone usedHint usedUndo version',
  );
  const table = openTable();
  table.commands.restore({ ...snapshot, version: 2 });
  expect(table.commands.snapshot()).toEqual(snapshot);
});

it('ends no game again by restoring its win', () => {
  const table = openTable(ending('columns: KH QH JH; stock: -'));
  table.commands.finish();
  const other = openTable();
  other.commands.restore(table.commands.snapshot());
  expect([table.heard('end').length, other.heard('end').length]).toEqual([1, 0]);
});

describe('the change event', () => {
  it.each([
    ['a turn that banks several cards', ({ commands }) => commands.finish()],
    ['an undo', ({ commands }) => commands.undo()],
    ['a restart', ({ commands }) => commands.restart()],
    ['a new game', ({ commands }) => commands.newGame({ deal: '5' })],
    ['a pause', ({ core }) => core.setPaused(true)],
    ['a first hint', ({ commands }) => commands.hint()],
  ])('comes once after %s', async (_, act) => {
    const table = openTable(ending('columns: KH QH JH; stock: -'));
    table.play('1-f');
    table.events.length = 0;
    await act(table);
    expect(table.heard('change')).toHaveLength(1);
  });

  it('does not come for a tick of the clock, or for taking a snapshot', () => {
    useEmptyStorage();
    const table = openTab();
    table.play('s');
    table.events.length = 0;
    table.core.saveClock();
    table.commands.snapshot();
    expect(table.events).toEqual([]);
  });
});
