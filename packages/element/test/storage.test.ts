import { readFileSync } from 'node:fs';
import { resolveRules } from '@napoleon-solitaire/engine';
import * as fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { anyWalk, seeded, thrown, walk } from '../../engine/test/arbitraries.ts';
import { beginSession, ownStep } from '../src/core/play/session.ts';
import {
  decodeFile,
  exportAll,
  importAll,
  ImportError,
  MAX_IMPORT_BYTES,
  readBackup,
} from '../src/core/storage/backup.ts';
import { Keeper } from '../src/core/storage/keeper.ts';
import { isUnaidedWin, isWin, readResults, tally } from '../src/core/storage/statistics.ts';
import { Store } from '../src/core/storage/store.ts';
import { useEmptyStorage } from './fake-storage.ts';

// An export in the first stored form. It must open, unchanged, in every release.
const VERSION_1 = readFileSync(new URL('fixtures/export-v1.json', import.meta.url), 'utf8');
const store = new Store('k');
const shoulder = resolveRules({});
let items: Map<string, string>;
let room: number;

beforeEach(() => {
  room = Infinity;
  items = useEmptyStorage(() => room);
});

function keeper() {
  const opened = new Keeper(() => {});
  opened.open('k');
  return opened;
}

const streaks = (counts) => tally([...readResults(store, shoulder).results.values()], counts);

describe('the first stored form', () => {
  beforeEach(() => importAll(store, readBackup(VERSION_1)));

  it('opens whole', () => {
    const session = keeper().load(shoulder);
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
    expect(keeper().load(resolveRules({ variant: 'klondike', columns: 2 })).game.position).toContain(
      'columns: 9H | KH QS',
    );
    expect(keeper().chosen).toEqual({
      theme: 'dark',
      fourColor: true,
      autoBank: 'off',
      speed: 'fast',
      leftHanded: false,
    });
    expect(streaks(isWin)).toEqual({
      played: 6,
      won: 3,
      streak: 1,
      bestStreak: 2,
      bestTime: 500_000,
      fewestMoves: 231,
      bestsHadHeadStart: false,
    });
    expect(streaks(isUnaidedWin)).toMatchObject({
      won: 2,
      bestStreak: 1,
      bestTime: 700_000,
      fewestMoves: 231,
    });
  });

  it('lies under the same keys, and exports as it came', () => {
    expect([...items.keys()]).toContain('napoleon-solitaire:k:save:2,12,4,0,any,none,waste,1,1,false');
    expect(JSON.parse(exportAll(store, undefined))).toEqual(JSON.parse(VERSION_1));
  });

  it('counts nothing twice when imported again, and never takes a win back', () => {
    const before = new Map(items);
    importAll(store, readBackup(VERSION_1.replaceAll('"outcome": "won"', '"outcome": "playing"')));
    expect(items).toEqual(before);
  });
});

it('replays a conflicting save once, and again only when it has changed', () => {
  const [theirs, ours] = ['1', '2'].map((deal) => beginSession({ rules: shoulder, deal, moves: [] }, false));
  const [theirKeeper, ourKeeper] = [keeper(), keeper()];
  const conflictAfterSaving = () => (ourKeeper.save(ours), ourKeeper.conflictingSave);
  const playOn = () => (theirs.play([ownStep('s')]), theirKeeper.save(theirs));
  theirs.scorecard.stage = 'playing';
  playOn();
  expect(conflictAfterSaving()).toBe(conflictAfterSaving());
  playOn();
  expect(conflictAfterSaving().game.moves).toEqual(['s', 's']);
  items.clear();
  expect(conflictAfterSaving()).toBeUndefined();
});

it('takes no best from a game with a head start, once a whole game has been won', () => {
  const win = (moves, headStart) => ({ outcome: 'won', at: moves, moves, time: moves, headStart });
  expect(tally([win(1, true)], isWin)).toMatchObject({ fewestMoves: 1, bestsHadHeadStart: true });
  expect(tally([win(1, true), win(240, false)], isWin)).toMatchObject({
    won: 2,
    fewestMoves: 240,
    bestTime: 240,
  });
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
    keeper().save(session);
    const restored = keeper().load(rules);
    expect([restored.done, restored.undone, restored.scorecard]).toEqual([
      session.done,
      session.undone,
      session.scorecard,
    ]);
  });
  await fc.assert(property, seeded(30));
});

it('reads back a game of 20,000 moves', () => {
  const rules = resolveRules({ variant: 'klondike' });
  const session = beginSession({ rules, deal: '1', moves: Array(20_000).fill('s') }, false);
  importAll(store, readBackup(exportAll(store, session)));
  expect(keeper().load(rules).game.moveCount).toBe(20_000);
});

it('carries an unreadable record along, and keeps one that an import would replace', () => {
  store.setText('settings', '{oops');
  const file = exportAll(store, undefined);
  importAll(store, readBackup(VERSION_1));
  expect([...items.values()]).toContain('{oops');
  items.clear();
  importAll(store, readBackup(file));
  expect([...items.values()]).toEqual(['{oops']);
});

it('imports all or nothing', () => {
  store.write('settings', { theme: 'light' });
  const before = new Map(items);
  room = 9;
  expect(thrown(() => importAll(store, readBackup(VERSION_1))).code).toBe('import-no-room');
  expect(items).toEqual(before);
});

it.each([
  ['Windows line ends and a byte-order mark', Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)],
  ['old Mac line ends', Buffer.from(VERSION_1.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le').swap16()],
])('reads a file saved again with %s', (_, bytes) => {
  expect(readBackup(decodeFile(bytes))).toEqual(readBackup(VERSION_1));
});

it.each([
  ['import-unreadable', VERSION_1.slice(0, 300), {}],
  ['import-newer', VERSION_1.replace('"version": 1', '"version": 2'), {}],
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
])('refuses with %s', (code, text, params) => {
  expect(thrown(() => readBackup(text))).toMatchObject({ code, params });
});

describe('fuzzing', () => {
  const paths = (value, path = []) =>
    Object(value) === value
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const spoiled = fc
    .tuple(fc.constantFrom(...paths(JSON.parse(VERSION_1))), fc.jsonValue({ maxDepth: 2 }))
    .map(([path, value]) => {
      const file = JSON.parse(VERSION_1);
      path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
      return JSON.stringify(file);
    });
  const cut = fc
    .tuple(fc.nat(VERSION_1.length), fc.nat(20))
    .map(([at, count]) => VERSION_1.slice(0, at) + VERSION_1.slice(at + count));

  it('an import gives records or a coded error', async () => {
    const property = fc.property(fc.oneof(spoiled, cut, fc.json()), (text) => {
      items.clear();
      try {
        importAll(store, readBackup(text));
      } catch (error) {
        expect([error, items.size]).toEqual([expect.any(ImportError), 0]);
        return;
      }
      const opened = keeper();
      opened.load(shoulder);
      expect(opened.error).toBeUndefined();
    });
    await fc.assert(property, seeded(800));
  });

  it('a stored record is either read or left in place and reported', async () => {
    const name = 'save:2,12,4,0,any,none,waste,1,1,false';
    const property = fc.property(spoiled, (text) => {
      const stored = JSON.stringify(JSON.parse(text).records?.[name] ?? null);
      store.setText(name, stored);
      const opened = keeper();
      if (opened.load(shoulder)) return;
      opened.save(beginSession({ rules: shoulder, deal: '2', moves: [] }, false));
      expect([opened.error.code, store.text(name)]).toEqual([
        expect.stringMatching(/^save-(damaged|newer)$/),
        stored,
      ]);
    });
    await fc.assert(property, seeded(800));
  });
});
