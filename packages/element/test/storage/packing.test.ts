import * as fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { seeded } from '../../../engine/test/arbitraries.ts';
import { exportAll, importAll, MAX_IMPORT_BYTES } from '../../src/core/storage/backup.ts';
import { BrowserStore } from '../../src/core/storage/store.ts';
import { pack, readStatistics } from '../../src/core/storage/stored-results.ts';
import { until } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab, readExport } from './tabs.ts';

const store = new BrowserStore('k');
const SHOULDER = '2,12,4,0,any,none,waste,1,1,false';
let items;
beforeEach(() => void (items = useEmptyStorage()));

const storedLength = () => [...items].flat().join('').length;

const result = (index) => ({
  version: 1,
  game: SHOULDER,
  outcome: index % 4 ? 'won' : 'lost',
  at: 1_700_000_000_000 + index * 900_000,
  moves: 200 + (index % 90),
  time: 400_000 + index,
  usedUndo: index % 2 === 1,
  usedHint: false,
  headStart: false,
});

const fileOf = (count) => {
  const records = Array.from({ length: count }, (_, index) => [
    `result:${index.toString(36)}`,
    result(index),
  ]);
  return JSON.stringify({
    version: 1,
    format: 'napoleon-solitaire',
    records: Object.fromEntries(records),
    kept: {},
  });
};

it('changes no total by packing, however often and however few results stay whole', async () => {
  const anyResult = fc.record({
    game: fc.constantFrom('a', 'b'),
    outcome: fc.constantFrom('won', 'won', 'lost', 'watched', 'playing'),
    moves: fc.nat(400),
    time: fc.nat(1e7),
    usedUndo: fc.boolean(),
    usedHint: fc.boolean(),
    headStart: fc.boolean(),
  });
  const batches = fc.array(fc.array(anyResult, { maxLength: 15 }), { maxLength: 5 });
  const property = fc.property(batches, fc.nat(20), (played, mostPacked) => {
    items.clear();
    const unpacked = new BrowserStore('unpacked');
    let at = 0;
    for (const batch of played) {
      for (const each of batch) {
        at++;
        for (const into of [store, unpacked]) into.write(`result:${at}`, { ...each, at });
      }
      pack(store, new Map(), mostPacked);
      for (const game of 'ab') expect(readStatistics(store, game)).toEqual(readStatistics(unpacked, game));
    }
  });
  await fc.assert(property, seeded(200));
});

it('packs by itself as games are played', async () => {
  for (let index = 0; index < 300; index++) store.write(`result:${index}`, result(index));
  const table = openTab();
  table.play('s');
  await until(() => store.text('history'));
  table.commands.newGame();
  await until(() => items.size < 10);
  expect(table.statistics().all).toMatchObject({ played: 301, won: 225, streak: 0, bestStreak: 3 });
});

it('counts nothing twice when a file is imported after its results were packed', async () => {
  const file = fileOf(400);
  importAll(store, await readExport(file));
  const statistics = readStatistics(store, SHOULDER);
  for (const again of [file, exportAll(store)]) importAll(store, await readExport(again));
  expect([statistics.all.played, readStatistics(store, SHOULDER)]).toEqual([400, statistics]);
});

it('fits the largest file of results in a fifth of what browsers allow', async () => {
  const file = fileOf(56_000);
  expect(file.length / MAX_IMPORT_BYTES).toBeCloseTo(0.99, 1);
  importAll(store, await readExport(file));
  expect(storedLength()).toBeLessThan(1_000_000);
  expect(readStatistics(store, SHOULDER)).toMatchObject({
    all: { played: 56_000, won: 42_000, streak: 3, bestStreak: 3, bestTime: 400_001, fewestMoves: 200 },
    unaided: { played: 28_000, won: 14_000, bestTime: 400_002 },
  });
});
