import { beforeEach, describe, expect, it } from 'vitest';
import { fingerprint } from '../../src/core/history/fingerprint.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { closeAllTabs, exportOfVersion, openTab, settle } from './tabs.ts';

const SHOULDER = '2,12,4,0,any,none,waste,1,1,false';
const SAVE = `save:${SHOULDER}`;
let disk;
beforeEach(() => void (disk = useEmptyStorage()));

const recordsOf = (version) => JSON.parse(exportOfVersion(version)).records;
const write = (name, record) => disk.items.set(`napoleon-solitaire:k:${name}`, JSON.stringify(record));
const store = (version) => Object.entries(recordsOf(version)).forEach((entry) => write(...entry));
const oldKeys = () => [...disk.items.keys()].filter((key) => /:k:(save|daily|result|history)/.test(key));

/** What the releases that wrote these records showed for them. */
const BESTS = { bestTime: 500_000, fewestMoves: 231, bestsHadHeadStart: false };
const UNAIDED = { won: 2, bestStreak: 1, bestTime: 700_000, fewestMoves: 231 };
const STATISTICS = {
  1: { played: 6, won: 3, streak: 1, bestStreak: 2, ...BESTS, unaided: UNAIDED },
  2: { played: 7, won: 3, streak: 1, bestStreak: 2, ...BESTS, unaided: { ...UNAIDED, played: 5, streak: 1 } },
};
const MOVES = { 1: 's 11-f 3-6', 2: 's 11-f' };

const WAYS = {
  'in storage': async (version) => store(version),
  'in a file': async (version) => {
    await openTab().import(exportOfVersion(version));
    await closeAllTabs();
  },
};

describe.each(Object.entries(WAYS))('%s', (_, bringIn) => {
  it('version 1 opens whole', async () => {
    await bringIn(1);
    const table = openTab();
    const { session, settings } = table.core;
    expect([table.deal(), table.moves, session.done.length, session.scorecard.usedUndo]).toEqual([
      '1',
      MOVES[1],
      2,
      true,
    ]);
    expect([Math.floor(session.clock.elapsed / 30_000), session.undone[0].text]).toEqual([2, '4-5 +4-f']);
    expect(settings.chosen).toEqual({
      theme: 'dark',
      fourColor: true,
      autoBank: 'off',
      speed: 'fast',
      leftHanded: false,
    });
    expect(openTab({ variant: 'klondike', columns: 2 }).core.session.game.position).toContain(
      'columns: 9H | KH QS',
    );
    expect([await table.statistics(), oldKeys(), table.heard('error')]).toMatchObject([
      STATISTICS[1],
      [],
      [],
    ]);
  });

  it('version 2 opens whole', async () => {
    await bringIn(2);
    const table = openTab();
    const { session, display } = table.core;
    expect([table.moves, session.paused, session.clock.elapsed, display.winnableOnly]).toEqual([
      MOVES[2],
      true,
      61_000,
      true,
    ]);
    expect([await table.statistics(), oldKeys()]).toMatchObject([STATISTICS[2], []]);
    expect(await table.entries()).toEqual([
      {
        id: 'a7',
        deal: '50000001',
        daily: '2026-01-01',
        outcome: 'playing',
        at: 1798025200000,
        moveCount: 1,
        time: 2000,
        score: 0,
      },
      { id: 'a6', deal: '1', outcome: 'playing', at: 1798021600000, moveCount: 2, time: 61_000, score: 1 },
    ]);
    await table.open('a7');
    expect([table.core.session.start.winnable, table.moves]).toEqual([true, 's']);
  });
});

describe.each([1, 2])('version %i', (version) => {
  async function expectWhole(moves = MOVES[version]) {
    const table = openTab();
    expect(table.moves).toBe(moves);
    expect([await table.statistics(), oldKeys()]).toMatchObject([STATISTICS[version], []]);
    expect([table.moves, (await table.entries()).length]).toEqual([moves, version]);
  }

  beforeEach(() => store(version));

  it('is resumed by the tag that began it', () => {
    expect(openTab({ deal: 1 }).moves).toBe(MOVES[version]);
  });

  it('keeps a move that is made before it has been moved', async () => {
    openTab().play('s');
    await closeAllTabs();
    await expectWhole(`${MOVES[version]} s`);
  });

  it('is moved once by three tabs at the same moment', async () => {
    const tabs = [openTab(), openTab(), openTab()];
    await Promise.all(tabs.map((tab) => tab.statistics()));
    await expectWhole();
  });

  it('is whole wherever the page is killed', async () => {
    let steps = 0;
    for (let wasKilled = true; wasKilled; steps++) {
      await closeAllTabs();
      disk = useEmptyStorage();
      store(version);
      disk.stepsLeft = steps;
      openTab();
      await closeAllTabs();
      wasKilled = disk.stepsLeft < 0;
      disk.stepsLeft = Infinity;
      await expectWhole();
    }
    expect(steps).toBeGreaterThan(10);
  });

  it.each([
    ['has no archive', () => (disk.hasArchive = false)],
    ['is full', () => (disk.refuses = () => true)],
  ])('has its game and its statistics in a browser that %s', async (_, breakStorage) => {
    breakStorage();
    const table = openTab();
    expect([await table.statistics(), table.moves]).toMatchObject([STATISTICS[version], MOVES[version]]);
    expect(await table.entries()).toHaveLength(version);
  });
});

describe('a tab of the old release, writing afterwards,', () => {
  const save = recordsOf(2)[SAVE];
  const result = recordsOf(2)['result:a6'];
  beforeEach(async () => {
    store(2);
    openTab();
    await closeAllTabs();
  });

  it('has its further moves taken up', async () => {
    write(SAVE, { ...save, turns: [...save.turns, 's'] });
    const table = openTab();
    await settle();
    table.show();
    expect([table.moves, await table.statistics()]).toMatchObject(['s 11-f s', STATISTICS[2]]);
  });

  it('takes back no move that was made since', async () => {
    openTab().play('s s');
    write(SAVE, save);
    write('result:a6', result);
    const table = openTab();
    expect([await table.statistics(), table.moves]).toMatchObject([STATISTICS[2], 's 11-f s s']);
  });

  it('has both ways kept if it played another', async () => {
    openTab().play('s');
    write(SAVE, { ...save, turns: [...save.turns, '3-6'] });
    const table = openTab();
    const branch = (await table.entries()).find(({ id }) => id.startsWith('a6-'));
    expect([table.moves, await table.statistics()]).toMatchObject(['s 11-f s', STATISTICS[2]]);
    await table.open(branch.id);
    expect(table.moves).toBe('s 11-f 3-6');
  });

  it('has a new game added', async () => {
    write(SAVE, { ...save, id: 'b1' });
    write('result:b1', result);
    expect(await openTab().statistics()).toMatchObject({ played: 8 });
  });

  it('counts nothing twice by packing a result that has been moved', async () => {
    const word = `${fingerprint('result:a6')}8${(1798021600000).toString(36)}`;
    write('history', { version: 2, games: { [SHOULDER]: { results: word } } });
    expect(await openTab().statistics()).toMatchObject({ played: 7 });
  });
});

it('does not count a save whose result was erased by a reset', async () => {
  const name = Object.keys(recordsOf(2)).find((each) => each.startsWith('daily:'));
  write(name, recordsOf(2)[name]);
  const table = openTab();
  expect([await table.statistics(), await table.outcomes()]).toMatchObject([{ played: 0 }, ['playing']]);
});

it('shows the same untouched deal after the move', async () => {
  write(SAVE, { ...recordsOf(2)[SAVE], stage: 'fresh', turns: [] });
  openTab();
  await closeAllTabs();
  const table = openTab();
  expect([table.deal(), await table.entries(), oldKeys()]).toEqual(['1', [], []]);
});

it('opens version 3 whole', async () => {
  const table = openTab({ variant: 'triple-line' });
  await table.import(exportOfVersion(3));
  expect(JSON.parse(await table.export()).records).toMatchObject(JSON.parse(exportOfVersion(3)).records);
  expect(await table.statistics()).toMatchObject({
    played: 4,
    won: 1,
    bestDailyStreak: 1,
    fewestMoves: expect.any(Number),
  });
  const entries = await table.entries();
  expect(entries.map(({ outcome }) => outcome)).toEqual(['playing', 'lost', 'won']);
  await table.open(entries[2].id);
  expect([table.core.session.game.status, table.core.display.scoring]).toEqual(['won', 'vegas']);
});
