import { beforeEach, describe, expect, it } from 'vitest';
import { calendarOf, dailyStreaks } from '../../src/core/history/calendar.ts';
import { until } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab, setDate, settle } from './tabs.ts';

beforeEach(() => void useEmptyStorage());

/** A game whose deals the solver wins at once. */
const EASY = { variant: 'triple-line' };

async function openDaily(attributes) {
  const table = openTab(attributes);
  await until(() => table.core.session);
  await settle();
  return table;
}

async function win(table) {
  for (const move of (await table.commands.solve({ nodeLimit: 200_000 })).moves) table.play(move);
}

const statesOf = async (table) =>
  Object.fromEntries(
    [...calendarOf((await table.find({ daily: true })).games)].map(([date, { state }]) => [date, state]),
  );

it('ends no game and is ended by none, so it never asks', async () => {
  const table = openTab({ deal: 1 });
  table.play('s');
  expect(table.dealer.wouldEndGame({ deal: 'daily' })).toBe(false);
  table.commands.newGame({ deal: 'daily' });
  table.play('s s');
  expect([table.dealer.wouldEndGame(), openTab({ deal: 'daily' }).moves]).toEqual([false, 's s']);
  table.press('leave-daily');
  expect([table.deal(), table.moves]).toEqual(['1', 's']);
  table.press('daily');
  table.press('new-game');
  expect(await table.outcomes()).toEqual(['playing', 'playing']);
});

it('is still there after midnight, and after any number of others', async () => {
  setDate('2026-12-01', '23:59');
  openTab({ deal: 'daily' }).play('s s');
  setDate('2026-12-02', '00:01');
  expect([openTab().moves, openTab({ deal: 'daily' }).deal()]).toEqual(['s s', '20261202']);
  let table;
  for (let day = 11; day <= 25; day++) {
    setDate(`2026-12-${day}`);
    table = await openDaily({ deal: 'daily' });
    table.play('s');
  }
  table.dealer.choose({ deal: 'daily:2026-12-01' });
  await settle();
  expect([table.moves, await table.outcomes()]).toEqual(['s s', Array(16).fill('playing')]);
  expect((await table.entries())[0].daily).toBe('2026-12-01');
});

it('is known by its date where a list repeats', async () => {
  const on = (date) => openDaily({ variant: 'roosevelt', deal: `daily-winnable:${date}` });
  const first = await on('2026-01-01');
  first.play('s');
  const repeat = await on('2026-01-12');
  expect([repeat.deal(), repeat.moves, repeat.message]).toEqual([first.deal(), '', undefined]);
});

it('shows a friend’s link from its start, and offers the reader’s own game', async () => {
  setDate('2026-12-26');
  (await openDaily({ deal: 'Daily Winnable' })).play('s');
  const linked = await openDaily({ deal: 'daily-winnable:2026-12-26' });
  expect([linked.moves, linked.buttons, linked.loadSolver.mock.calls]).toEqual(['', 'open-own', []]);
  expect(linked.core.words.deal(linked.core.session.start)).toMatch(/^Daily, (26 Dec|Dec 26), winnable$/);
  expect((await openDaily({ deal: 'daily-winnable' })).moves).toBe('s');
});

it('resumes a game that was begun at a dated link', () => {
  openTab({ deal: 'daily:2026-03-04' }).play('s');
  expect(openTab({ deal: 'daily:2026-03-04' }).moves).toBe('s');
});

it('makes a streak of the days won on the day, which outlasts a deletion and a reset', async () => {
  let table;
  for (const day of ['2026-12-29', '2026-12-31', '2027-01-01']) {
    setDate(day);
    table = await openDaily({ ...EASY, deal: 'daily-winnable' });
    await win(table);
  }
  await settle();
  expect(table.message.figures.at(-1)).toMatchObject({ label: 'daily-streak', value: '2' });
  await table.delete(table.id());
  await win(await openDaily({ ...EASY, deal: 'daily-winnable:2026-12-30' }));
  (await openDaily({ ...EASY, deal: 'daily:2026-12-28' })).play('s');
  await table.reset();
  expect(await statesOf(table)).toEqual({
    20261228: 'begun',
    20261229: 'won',
    20261230: 'won-late',
    20261231: 'won',
    20270101: 'won',
  });
  const streaks = [];
  for (const day of ['2027-01-01', '2027-01-02', '2027-01-03']) {
    setDate(day);
    const { dailyStreak, bestDailyStreak } = await table.statistics();
    streaks.push([dailyStreak, bestDailyStreak]);
  }
  expect(streaks).toEqual([
    [2, 2],
    [2, 2],
    [0, 2],
  ]);
});

it('counts tomorrow’s, sent from further east, as won on its day', async () => {
  setDate('2026-12-30');
  await win(await openDaily({ ...EASY, deal: 'daily-winnable:2026-12-31' }));
  setDate('2026-12-31');
  const table = openTab({ ...EASY, deal: 1, dailyDeal: 'winnable' });
  table.press('daily');
  await until(() => table.core.session);
  expect([table.core.notices.announcement, await table.statistics()]).toMatchObject([
    expect.stringMatching(/^Daily/),
    { dailyStreak: 1 },
  ]);
});

it('counts a streak across a leap day and the changes of the clocks', () => {
  const games = Array.from({ length: 366 }, (_, day) => ({
    daily: new Date(Date.UTC(2028, 0, day + 1)).toISOString().slice(0, 10).replaceAll('-', ''),
    result: { outcome: 'won', onTheDay: true },
  }));
  expect(dailyStreaks(games, '20290101')).toEqual({ dailyStreak: 366, bestDailyStreak: 366 });
});

describe('the attribute', () => {
  it.each([
    'daily:2026-03-04',
    'Daily: 2026-3-4',
    'daily 2026/03/04',
    'daily:20260304',
    'daily-2026-03-04',
    ' DAILY:2026–03–04 ',
  ])('reads "%s"', (deal) =>
    expect(openTab({ deal }).core.session.start).toMatchObject({ deal: '20260304', daily: '20260304' }),
  );

  it.each(['daily:2026-02-30', 'daily:04/03/2026', 'daily:2026-13-01', 'daily-winnable:2026', 'daily:'])(
    'refuses "%s"',
    (deal) => expect(openTab({ deal }).core.config.error.code).toBe('bad-date'),
  );

  it.each([{ columns: 5 }, { variant: 'eighty-thieves' }])('says that %j has no winnable daily', (rules) => {
    expect(openTab({ ...rules, deal: 'daily-winnable:2026-03-04' }).core.config.error.code).toBe(
      'no-winnable-daily',
    );
  });
});
