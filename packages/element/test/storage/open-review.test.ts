import { beforeEach, describe, expect, it } from 'vitest';
import { answered, BAD_CARD, MISTAKE, TURNING } from '../core/reviews.ts';
import { slowSolver, until } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab, settle } from './tabs.ts';

beforeEach(() => void useEmptyStorage());

const REVIEW = {
  ...TURNING,
  mistakes: [MISTAKE],
  badLuck: [BAD_CARD],
  chances: [0.9, 0.8, 0.3, 0.3, 0.1, 0],
};

const reviewKey = () =>
  Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)).find((key) =>
    key.includes(':review:'),
  );

function played() {
  const table = openTab({ deal: 1 }, slowSolver());
  table.play('s s s s s');
  return table;
}

async function reloaded(attributes = {}) {
  const table = openTab(attributes, slowSolver());
  await table.advisor.ask('hint', async () => {});
  await settle();
  return table;
}

describe('a review that is open', () => {
  it('comes back at the same move with no search, over the untouched game', async () => {
    const first = await answered(played(), REVIEW);
    first.core.activity.goTo(3);
    first.play('3-6');
    first.core.setAwake(false);
    const table = await reloaded();
    expect([table.moves, table.texts, table.solver.questions]).toEqual([
      's s s',
      expect.stringContaining('Move 4'),
      [],
    ]);
    table.message.close();
    expect([table.moves, reviewKey()]).toEqual(['s s s s s', undefined]);
  });

  it('comes back for a game from the history, and leads back to the one in play', async () => {
    const first = played();
    const id = first.id();
    first.commands.newGame({ deal: '5' });
    first.play('s');
    await first.open(id);
    await answered(first, REVIEW);
    const table = openTab({}, slowSolver());
    await until(() => table.core.activity.name === 'reviewing');
    expect([table.deal(), table.moves]).toEqual(['1', 's']);
    table.message.close();
    expect([table.deal(), await table.outcomes()]).toEqual(['5', ['lost', 'playing']]);
  });

  it('is not stored at each move that a scrub passes', async () => {
    const review = (await answered(played(), REVIEW)).core.activity;
    const storedAt = () => JSON.parse(localStorage.getItem(reviewKey())).at;
    review.passThrough(4);
    expect([review.at, storedAt()]).toEqual([4, 1]);
    review.keepPlace();
    expect(storedAt()).toBe(4);
  });

  it('ends when another tab plays on', async () => {
    const other = played();
    const table = await answered(openTab({}, slowSolver()), REVIEW);
    other.play('s');
    table.core.catchUp();
    expect([table.moves, table.core.activity.name]).toEqual(['s s s s s s', 'playing']);
  });

  it.each([{ forbid: 'solve' }, { deal: 7 }])('stays shut at a table with %j', async (attributes) => {
    await answered(played(), REVIEW);
    expect((await reloaded(attributes)).core.activity.name).toBe('playing');
  });

  it.each([
    ['is cut short', (text) => text.slice(0, 90)],
    ['has an illegal plan', (text) => text.replace('"3-6"', '"1-1"')],
    ['names no card', (text) => text.replace('"KS"', '7')],
    ['has too few chances', (text) => text.replace('0.9,', '')],
    ['is from a newer version', (text) => text.replace('"version":3', '"version":99')],
  ])('is passed over without a word if its record %s', async (_, spoil) => {
    await answered(played(), REVIEW);
    localStorage.setItem(reviewKey(), spoil(localStorage.getItem(reviewKey())));
    const table = await reloaded();
    expect([table.moves, table.heard('error'), table.trouble]).toEqual(['s s s s s', [], undefined]);
  });
});
