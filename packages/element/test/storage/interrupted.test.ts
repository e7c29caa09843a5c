// No result is lost or changed by a page that is killed, a tab that races another, or storage that is full.
import { resolveRules, rulesKey } from '@napoleon-solitaire/engine';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { exportAll, importAll } from '../../src/core/storage/backup.ts';
import { BrowserStore, MemoryStore } from '../../src/core/storage/store.ts';
import { packIfCrowded, readStatistics } from '../../src/core/storage/stored-results.ts';
import { ending } from '../core/table.ts';
import { useEmptyStorage } from '../fake-storage.ts';
import { openTab, readExport } from './tabs.ts';

const WIN = ending('columns: KH QH JH; stock: -');
const GAME = rulesKey(resolveRules({}));
const store = new BrowserStore('k');
let items;
beforeEach(() => void (items = useEmptyStorage()));

const length = () => [...items].flat().join('').length;

/** What storage would hold if the page were killed after each write of `action`. */
function statesDuring(action) {
  const states = [];
  const spies = ['setItem', 'removeItem'].map((method) => {
    const write = localStorage[method];
    return vi.spyOn(localStorage, method).mockImplementation((...args) => {
      write(...args);
      states.push(new Map(items));
    });
  });
  action();
  spies.forEach((spy) => spy.mockRestore());
  return states;
}

function startFrom(state) {
  items = useEmptyStorage();
  state.forEach((text, key) => items.set(key, text));
}

/** Refuses the writes that `isRefused` picks, until the function that it returns is called. */
function refuse(isRefused: (key: string, text: string) => boolean = () => true) {
  const { setItem } = localStorage;
  localStorage.setItem = (key, text) => {
    if (isRefused(key, text)) throw new Error('full');
    setItem(key, text);
  };
  return () => (localStorage.setItem = setItem);
}

function addResults(count, into = store, first = 0) {
  for (let at = first; at < first + count; at++) {
    const help = { usedUndo: at % 2 === 1, usedHint: false, headStart: false };
    const outcome = at % 4 ? 'won' : 'lost';
    into.write(`result:${at}`, { game: GAME, outcome, at, moves: 200 + at, time: 9000 - at, ...help });
  }
}

function packFully() {
  packIfCrowded(store);
  packIfCrowded(store);
}

describe('packing', () => {
  it('changes no figure if the page is killed after any write', () => {
    addResults(301);
    const expected = readStatistics(store, GAME);
    const states = statesDuring(packFully);
    expect([states.length, store.names()]).toEqual([302, ['history']]);
    for (const state of states) {
      startFrom(state);
      expect(readStatistics(store, GAME)).toEqual(expected);
    }
  });

  it('loses nothing to a tab that sees only some of its writes', () => {
    addResults(320);
    const states = statesDuring(packFully);
    const packed = new Map(items);
    for (const seen of states.slice(0, 25)) {
      startFrom(seen);
      const theirs = statesDuring(() => packIfCrowded(store)).at(-1) ?? seen;
      startFrom(packed);
      for (const [key, text] of theirs) if (seen.get(key) !== text) items.set(key, text);
      expect(readStatistics(store, GAME).all.played).toBe(320);
    }
  });

  it('keeps a result that another tab, packing at the same moment, has not seen', () => {
    addResults(301);
    const theirs = new MemoryStore(store);
    addResults(1, store, 301);
    packIfCrowded(store);
    packIfCrowded(theirs);
    store.setText('history', theirs.text('history'));
    packFully();
    expect(readStatistics(store, GAME).all.played).toBe(302);
  });

  it('makes room in storage that is nearly full', () => {
    addResults(1000);
    const limit = length() + 200;
    refuse((key, text) => length() + text.length - (items.get(key)?.length ?? -key.length) > limit);
    packFully();
    packFully();
    expect([length() < limit / 2, readStatistics(store, GAME).all.played]).toEqual([true, 1000]);
  });
});

it('loses no result if the page is killed after any write of an import', async () => {
  const other = new MemoryStore();
  addResults(300, other, 100);
  addResults(20);
  const texts = await readExport(exportAll(other));
  const played = statesDuring(() => importAll(store, texts)).map((state) => {
    startFrom(state);
    return readStatistics(store, GAME).all.played;
  });
  expect(played).toEqual(Array(21).fill(320));
});

describe('a win', () => {
  function nearlyWon() {
    const table = openTab(WIN);
    table.play('1-f 1-f');
    return table;
  }

  it('stands if the page is killed after any write', () => {
    const table = nearlyWon();
    const states = statesDuring(() => {
      table.play('1-f');
      table.commands.newGame({ deal: '1' });
    });
    const outcomes = states.map((state) => {
      startFrom(state);
      const reloaded = openTab({ ...WIN, position: undefined });
      reloaded.commands.newGame();
      return reloaded.outcomes();
    });
    expect(outcomes).toEqual([['won'], ['won'], ['won']]);
  });

  it('is in the statistics from the first write, even if its save is never opened again', () => {
    const table = nearlyWon();
    const wins = statesDuring(() => table.play('1-f')).map((state) => {
      startFrom(state);
      return readStatistics(store, rulesKey(table.core.session.start.rules)).all.won;
    });
    expect(wins).toEqual([1, 1]);
  });

  it('is taken from its save, if only that could be written', () => {
    const table = nearlyWon();
    const makeRoom = refuse((key) => key.includes(':result:'));
    table.play('1-f');
    makeRoom();
    expect(openTab(WIN).statistics().all).toMatchObject({ played: 1, won: 1, fewestMoves: 3 });
  });

  it('shows while storage is full, and is written once there is room', () => {
    const table = nearlyWon();
    const makeRoom = refuse();
    table.play('1-f');
    table.commands.newGame({ deal: '1' });
    expect(table.statistics().all).toMatchObject({ played: 1, won: 1 });
    makeRoom();
    table.hide();
    expect(table.outcomes()).toEqual(['won']);
  });

  it('overrules another tab that has meanwhile counted it as lost', () => {
    const table = nearlyWon();
    const makeRoom = refuse();
    table.play('1-f');
    makeRoom();
    openTab(WIN).commands.newGame({ deal: '1' });
    table.hide();
    expect(table.outcomes()).toEqual(['won']);
  });
});

it('counts a game that was left as lost, if the page is killed after any write', () => {
  const table = openTab();
  table.play('s');
  for (const state of statesDuring(() => table.commands.newGame()).slice(-2)) {
    startFrom(state);
    expect(table.outcomes()).toEqual(['lost']);
  }
});

describe.each([
  ['full', () => refuse()],
  ['blocked', () => vi.stubGlobal('localStorage', undefined)],
])('an export, with storage %s,', (_, breakStorage) => {
  it.each([
    ['has not been begun', '', 0],
    ['is under way', '1-f', 0],
    ['is won', '1-f 1-f 1-f', 1],
  ])('holds the settings, and a game that %s', async (_, moves, won) => {
    breakStorage();
    const table = openTab(WIN);
    table.choose({ theme: 'dark' });
    if (moves) table.play(moves);
    const file = table.playerData.exportText();
    useEmptyStorage();
    const other = openTab({ ...WIN, position: undefined });
    await other.import(file);
    expect([other.core.session.game.position, other.core.display.theme, other.statistics().all.won]).toEqual([
      table.core.session.game.position,
      'dark',
      won,
    ]);
  });
});
