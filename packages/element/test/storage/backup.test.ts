import { readFileSync } from 'node:fs';
import { resolveRules, rulesKey } from '@napoleon-solitaire/engine';
import * as fc from 'fast-check';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { anyWalk, seeded, thrown, walk } from '../../../engine/test/arbitraries.ts';
import { beginSession, ownStep } from '../../src/core/game/session.ts';
import { exportAll, importAll, ImportError, MAX_IMPORT_BYTES } from '../../src/core/storage/backup.ts';
import { BrowserStore } from '../../src/core/storage/store.ts';
import { saveName } from '../../src/core/storage/saves.ts';
import { makeSave, StoredGame } from '../../src/core/storage/stored-game.ts';
import { readStatistics } from '../../src/core/storage/stored-results.ts';
import { openTable } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { readExport } from './tabs.ts';

// An export in each stored form. They must open, unchanged, in every release.
const [VERSION_1, VERSION_2] = [1, 2].map((version) =>
  readFileSync(new URL(`../fixtures/export-v${version}.json`, import.meta.url), 'utf8'),
);
const store = new BrowserStore('k');
const shoulder = resolveRules({});
let items: Map<string, string>;
let room: number;

beforeEach(() => {
  room = Infinity;
  items = useEmptyStorage(() => room);
});

const load = (rules) => StoredGame.read(store, saveName({ rules })).session;
const statistics = () => readStatistics(store, rulesKey(shoulder));

describe('the first stored form', () => {
  beforeEach(async () => importAll(store, await readExport(VERSION_1)));

  it('opens whole', () => {
    const session = load(shoulder);
    expect([session.game.deal, session.game.moves.join(' '), session.clock.elapsed]).toEqual([
      '1',
      's 11-f 3-6',
      61_000,
    ]);
    expect([session.done.length, session.redo().text, session.scorecard.usedUndo]).toEqual([
      2,
      '4-5 +4-f',
      true,
    ]);
    expect(load(resolveRules({ variant: 'klondike', columns: 2 })).game.position).toContain(
      'columns: 9H | KH QS',
    );
    expect(openTable({ storageKey: 'k' }).core.settings.chosen).toEqual({
      theme: 'dark',
      fourColor: true,
      autoBank: 'off',
      speed: 'fast',
      leftHanded: false,
    });
    expect(statistics().all).toEqual({
      played: 6,
      won: 3,
      streak: 1,
      bestStreak: 2,
      bestTime: 500_000,
      fewestMoves: 231,
      bestsHadHeadStart: false,
    });
    expect(statistics().unaided).toMatchObject({
      won: 2,
      bestStreak: 1,
      bestTime: 700_000,
      fewestMoves: 231,
    });
  });

  it('lies under the same keys, and exports as it came', () => {
    expect([...items.keys()]).toContain('napoleon-solitaire:k:save:2,12,4,0,any,none,waste,1,1,false');
    expect(JSON.parse(exportAll(store))).toEqual({ ...JSON.parse(VERSION_1), version: 2 });
  });

  it('is resumed by a table, and played on', () => {
    const table = openTable({ storageKey: 'k' });
    expect(table.moves).toBe('s 11-f 3-6');
    table.play('s');
    expect([load(shoulder).game.moveCount, statistics().all.played]).toEqual([4, 6]);
  });

  it('counts nothing twice when imported again, and never takes a win back', async () => {
    const before = new Map(items);
    importAll(store, await readExport(VERSION_1.replaceAll('"outcome": "won"', '"outcome": "playing"')));
    expect(items).toEqual(before);
  });
});

describe('the second stored form', () => {
  beforeEach(async () => importAll(store, await readExport(VERSION_2)));

  it('opens whole', () => {
    const session = load(shoulder);
    expect([session.game.moves.join(' '), session.paused, session.clock.elapsed]).toEqual([
      's 11-f',
      true,
      61_000,
    ]);
    const daily = StoredGame.read(
      store,
      saveName({ rules: shoulder, deal: '50000001', daily: '20260101' }),
    ).session;
    expect([daily.start.daily, daily.start.winnable, daily.game.moves]).toEqual(['20260101', true, ['s']]);
    expect(openTable({ storageKey: 'k' }).core.display.winnableOnly).toBe(true);
    expect(statistics()).toEqual({
      all: {
        played: 7,
        won: 3,
        streak: 1,
        bestStreak: 2,
        bestTime: 500_000,
        fewestMoves: 231,
        bestsHadHeadStart: false,
      },
      unaided: {
        played: 5,
        won: 2,
        streak: 1,
        bestStreak: 1,
        bestTime: 700_000,
        fewestMoves: 231,
        bestsHadHeadStart: false,
      },
      unreadable: 0,
    });
  });

  it('exports as it came', () => {
    expect(JSON.parse(exportAll(store)).records).toEqual(JSON.parse(VERSION_2).records);
  });
});

it('replays a save once, and again only when it has changed', () => {
  const session = beginSession({ rules: shoulder, deal: '1', moves: [] }, false);
  const { name } = StoredGame.write(store, makeSave(session));
  const first = StoredGame.read(store, name);
  expect(StoredGame.read(store, name, first).session).toBe(first.session);
  session.play([ownStep('s')]);
  StoredGame.write(store, makeSave(session));
  expect(StoredGame.read(store, name, first).session.game.moves).toEqual(['s']);
});

it('restores any game that it saves', async () => {
  const property = fc.property(anyWalk, fc.nat(5), (plan, undos) => {
    items.clear();
    const { rules, deal } = walk({ ...plan, choices: [] });
    const session = beginSession({ rules, deal, moves: [] }, false);
    for (const choice of plan.choices) {
      const legal = session.game.legalMoves;
      if (legal.length) session.play([ownStep(legal[choice % legal.length])], true);
    }
    for (let count = 0; count < undos; count++) session.undo();
    StoredGame.write(store, makeSave(session));
    const restored = load(rules);
    expect([restored.done, restored.undone, restored.scorecard]).toEqual([
      session.done,
      session.undone,
      session.scorecard,
    ]);
  });
  await fc.assert(property, seeded(30));
});

it('reads back a game of 20,000 moves', async () => {
  const rules = resolveRules({ variant: 'klondike' });
  const session = beginSession({ rules, deal: '1', moves: Array(20_000).fill('s') }, false);
  importAll(store, await readExport(exportAll(store, new Map([[saveName({ rules }), makeSave(session)]]))));
  expect(load(rules).game.moveCount).toBe(20_000);
});

it('carries an unreadable record along, and keeps one that an import would replace', async () => {
  store.setText('settings', '{oops');
  const file = exportAll(store);
  importAll(store, await readExport(VERSION_1));
  expect([...items.values()]).toContain('{oops');
  items.clear();
  importAll(store, await readExport(file));
  expect([...items.values()]).toEqual(['{oops']);
});

it('imports all or nothing', async () => {
  store.write('settings', { theme: 'light' });
  const before = new Map(items);
  room = 9;
  const texts = await readExport(VERSION_1);
  expect(thrown(() => importAll(store, texts)).code).toBe('import-no-room');
  expect(items).toEqual(before);
});

it.each([
  ['import-unreadable', VERSION_1.slice(0, 300), {}],
  ['import-newer', VERSION_1.replace('"version": 1', '"version": 3'), {}],
  ['import-too-large', VERSION_1.padEnd(MAX_IMPORT_BYTES + 1), {}],
  [
    'import-damaged',
    VERSION_1.replace('"3-6"', '"3-7"'),
    { reason: expect.stringContaining('move 3 (3-7)') },
  ],
  [
    'import-damaged',
    VERSION_1.replace('"lost"', '"mislaid"'),
    { name: 'result:a1', reason: 'Bad or missing "outcome".' },
  ],
])('refuses with %s', async (code, text, params) => {
  await expect(readExport(text)).rejects.toMatchObject({ code, params });
});

it('refuses saves that no browser has room for, before it plays any of their moves', async () => {
  const file = JSON.parse(VERSION_1);
  file.records[saveName({ rules: shoulder })].turns = Array(1_000_000).fill('1-1');
  await expect(readExport(JSON.stringify(file))).rejects.toMatchObject({ code: 'import-no-room' });
});

it('lets the page do other work while it checks a slow import', async () => {
  let time = 0;
  const otherWork = vi.fn();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
    setTimeout(otherWork);
    return (time += 1000);
  });
  onTestFinished(() => clock.mockRestore());
  await readExport(VERSION_2);
  expect(otherWork).toHaveBeenCalled();
});

describe.each([
  [1, VERSION_1],
  [2, VERSION_2],
])('fuzzing version %i', (_, FILE) => {
  const paths = (value, path = []) =>
    Object(value) === value
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const spoiled = fc
    .tuple(fc.constantFrom(...paths(JSON.parse(FILE))), fc.jsonValue({ maxDepth: 2 }))
    .map(([path, value]) => {
      const file = JSON.parse(FILE);
      path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
      return JSON.stringify(file);
    });
  const cut = fc
    .tuple(fc.nat(FILE.length), fc.nat(20))
    .map(([at, count]) => FILE.slice(0, at) + FILE.slice(at + count));

  it('an import gives records or a coded error', async () => {
    const property = fc.asyncProperty(fc.oneof(spoiled, cut, fc.json()), async (text) => {
      items.clear();
      try {
        importAll(store, await readExport(text));
      } catch (error) {
        expect([error, items.size]).toEqual([expect.any(ImportError), 0]);
        return;
      }
      expect(openTable({ storageKey: 'k' }).heard('error')).toEqual([]);
    });
    await fc.assert(property, seeded(400));
  });

  it('a stored record is either read or left in place and reported', async () => {
    const name = 'save:2,12,4,0,any,none,waste,1,1,false';
    const property = fc.property(spoiled, (text) => {
      const stored = JSON.stringify(JSON.parse(text).records?.[name] ?? null);
      store.setText(name, stored);
      const table = openTable({ storageKey: 'k' });
      if (table.heard('start')[0].resumed) return;
      table.play('s');
      expect([table.heard('error')[0].code, store.text(name)]).toEqual([
        expect.stringMatching(/^save-(damaged|newer)$/),
        stored,
      ]);
    });
    await fc.assert(property, seeded(400));
  });
});
