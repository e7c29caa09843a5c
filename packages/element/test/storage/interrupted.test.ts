// No game is lost or changed by a page that is killed, storage that is full, or a record that is damaged.
import { openDB } from 'idb';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useEmptyStorage } from '../fake-storage.ts';
import { closeAllTabs, openTab, setDate, settle, WIN } from './tabs.ts';

const OWN = { ...WIN, position: undefined };
let disk;
beforeEach(() => void (disk = useEmptyStorage()));

const keyOf = (id) => [...disk.items.keys()].find((key) => key.endsWith(id));
const codesOf = (table) => table.heard('error').map(({ code }) => code);

function nearlyWon() {
  const table = openTab(WIN);
  table.play('1-f 1-f');
  return table;
}

describe('a win', () => {
  it('stands if the page is killed after any write', async () => {
    let steps = 1;
    for (let wasKilled = true; wasKilled; steps++) {
      await closeAllTabs();
      disk = useEmptyStorage();
      const table = nearlyWon();
      await settle();
      disk.stepsLeft = steps;
      table.play('1-f');
      table.commands.newGame({ deal: '1' });
      await closeAllTabs();
      wasKilled = disk.stepsLeft < 0;
      disk.stepsLeft = Infinity;
      expect(await openTab(OWN).entries()).toMatchObject([{ outcome: 'won', moveCount: 3 }]);
    }
    expect(steps).toBeGreaterThan(5);
  });

  it('goes to the archive when `localStorage` is full', async () => {
    const table = nearlyWon();
    disk.refuses = () => true;
    table.play('1-f');
    table.commands.newGame({ deal: '1' });
    await closeAllTabs();
    const reloaded = openTab(WIN);
    await settle();
    expect([codesOf(table), await reloaded.outcomes(), reloaded.moves]).toEqual([
      ['storage-unavailable'],
      ['won'],
      '1-f 1-f 1-f',
    ]);
  });

  it('shows while there is no room anywhere, and is written once there is', async () => {
    const table = nearlyWon();
    Object.assign(disk, { refuses: () => true, hasArchive: false });
    table.play('1-f');
    table.commands.newGame({ deal: '1' });
    expect(await table.statistics()).toMatchObject({ played: 1, won: 1 });
    disk.refuses = () => false;
    table.hide();
    await closeAllTabs();
    expect(await openTab(OWN).outcomes()).toEqual(['won']);
  });

  it('overrules another tab that has meanwhile counted it as lost', async () => {
    const table = nearlyWon();
    Object.assign(disk, { refuses: () => true, hasArchive: false });
    table.play('1-f');
    disk.refuses = () => false;
    openTab(WIN).commands.newGame({ deal: '1' });
    table.hide();
    await closeAllTabs();
    expect(await openTab(OWN).entries()).toMatchObject([{ outcome: 'won', moveCount: 3 }]);
  });
});

it('keeps unsaved moves as a game of their own, when another tab has played others', async () => {
  const table = openTab({ deal: 1 });
  table.play('s');
  Object.assign(disk, { refuses: () => true, hasArchive: false });
  table.play('s s');
  Object.assign(disk, { refuses: () => false, hasArchive: true });
  openTab({ deal: 1 }).play('11-f');
  table.show();
  const counts = (await table.entries()).map(({ moveCount }) => moveCount).sort();
  expect([table.moves, counts]).toEqual(['s 11-f', [2, 3]]);
});

it('asks before a game that could not be saved is left', () => {
  disk.refuses = () => true;
  const table = openTab();
  table.play('s');
  expect(table.dealer.wouldEndGame({ deal: '5' })).toBe(true);
});

it('makes room from the moves of the oldest ended games, keeps every result, and says so', async () => {
  setDate('2026-12-01');
  const table = openTab({ deal: 1 });
  table.play('s');
  for (let day = 10; day < 24; day++) {
    setDate(`2026-12-${day}`);
    table.dealer.choose({ deal: String(day) });
    table.play('s');
    if (day < 13) table.commands.newGame();
    await settle();
    if (day === 22) disk.archiveRefusals = 2;
  }
  const { games } = await table.find({ latest: 99 });
  expect(
    games.filter(({ save }) => !save).map(({ deal, result }) => [deal, result.outcome, result.moves]),
  ).toEqual([
    ['11', 'lost', 1],
    ['10', 'lost', 1],
  ]);
  expect([games.length, codesOf(table), table.texts]).toEqual([
    15,
    ['storage-full'],
    expect.stringContaining('out of room'),
  ]);
  await expect(table.open(games.find(({ deal }) => deal === '10').id)).rejects.toMatchObject({
    code: 'unknown-game',
  });
});

it('keeps every game in `localStorage` where there is no archive', async () => {
  disk.hasArchive = false;
  const table = openTab();
  for (let count = 0; count < 15; count++) {
    table.play('s');
    table.commands.newGame();
  }
  await closeAllTabs();
  const reloaded = openTab();
  await reloaded.open((await reloaded.entries())[14].id);
  expect([reloaded.moves, codesOf(table), await reloaded.statistics()]).toMatchObject([
    's',
    [],
    { played: 15 },
  ]);
});

it('gives a script, and an export, an error and not a part, when the archive cannot be reached', async () => {
  const table = openTab();
  table.play('s');
  table.commands.newGame();
  await settle();
  disk.hasArchive = false;
  for (const ask of [table.entries, table.statistics, table.export])
    await expect(ask()).rejects.toMatchObject({ code: 'storage-unavailable' });
});

describe.each([
  ['save-damaged', (text) => text.slice(0, 50)],
  ['save-damaged', (text) => text.replace('"turns":["s"', '"turns":["1-1"')],
  ['save-newer', (text) => text.replace('"version":3', '"version":4')],
])('%s: a record %s', (code, spoil) => {
  it('is told of, hides no other game, and stays', async () => {
    openTab({ deal: 1 }).play('s s');
    const last = openTab({ deal: 2 });
    last.play('s');
    await closeAllTabs();
    const key = keyOf(last.id());
    const spoiled = spoil(disk.items.get(key));
    disk.items.set(key, spoiled);
    const table = openTab();
    expect([table.deal(), codesOf(table), table.texts]).toEqual([
      '1',
      [code],
      expect.stringContaining('left in place'),
    ]);
    table.play('s');
    await expect(table.open(last.id())).rejects.toMatchObject({ code });
    expect([openTab().moves, disk.items.get(key)]).toEqual(['s s s', spoiled]);
    expect(Object.keys(JSON.parse(await table.export()).kept)).toHaveLength(1);
  });

  it('is not written over by the table that has its game, until it is set aside', async () => {
    const table = openTab();
    table.play('s');
    const key = keyOf(table.id());
    const spoiled = spoil(disk.items.get(key));
    disk.items.set(key, spoiled);
    table.play('s');
    await settle();
    expect([disk.items.get(key), codesOf(table), table.buttons]).toEqual([spoiled, [code], 'set-aside']);
    table.press('set-aside');
    expect([[...disk.items.values()].includes(spoiled), openTab().moves]).toEqual([true, 's s']);
  });
});

it.each([{ version: 4 }, { result: 'gone' }])(
  'leaves a row of the archive with %j in place',
  async (fault) => {
    const table = openTab();
    table.play('s');
    const [id, snapshot] = [table.id(), table.commands.snapshot()];
    table.commands.newGame();
    table.play('s');
    await settle();
    const database = await openDB('napoleon-solitaire:k:');
    const row = { ...(await database.get('games', id)), ...fault };
    await database.put('games', row);
    expect(await table.find()).toMatchObject({ games: [{ id: table.id() }], unreadable: [row] });
    table.commands.restore(snapshot);
    table.commands.newGame();
    await table.reset();
    expect([await database.get('games', id), await table.outcomes()]).toEqual([row, ['lost', 'playing']]);
  },
);

describe.each([
  ['full', () => (disk.refuses = () => true)],
  ['blocked', () => (vi.stubGlobal('localStorage', undefined), (disk.hasArchive = false))],
])('an export, with storage %s,', (_, breakStorage) => {
  it.each([
    ['is under way', '1-f', 0],
    ['is won', '1-f 1-f 1-f', 1],
  ])('holds the settings, and a game that %s', async (_, moves, won) => {
    breakStorage();
    const table = openTab(WIN);
    table.choose({ theme: 'dark' });
    table.play(moves);
    const file = await table.export();
    await closeAllTabs();
    useEmptyStorage();
    const other = openTab(OWN);
    await other.import(file);
    expect([other.moves, other.core.display.theme, (await other.statistics()).won]).toEqual([
      moves,
      'dark',
      won,
    ]);
  });
});
