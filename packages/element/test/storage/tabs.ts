import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, vi } from 'vitest';
import { ending, flush, openTable } from '../core/table.ts';

/** It is won by `1-f` three times. */
export const WIN = ending('columns: KH QH JH; stock: -');

/** An export in each stored form. They must open, unchanged, in every release. */
export const exportOfVersion = (version) =>
  readFileSync(new URL(`../fixtures/export-v${version}.json`, import.meta.url), 'utf8');

export const setDate = (date, time = '12:00') =>
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T${time}`) });

const tabs = new Set();

/** Waits until no tab has any work left in the background. */
export async function settle() {
  const working = () => [...tabs].flatMap(({ work }) => [...work]);
  await Promise.all([...tabs].map(({ history }) => history.load()));
  do {
    await Promise.allSettled(working());
    await sleep();
    await flush();
  } while (working().length);
}

export async function closeAllTabs() {
  await settle();
  for (const tab of tabs) tab.core.storage.open(undefined);
  tabs.clear();
}

afterEach(async () => {
  vi.useRealTimers();
  await closeAllTabs();
});

/** Notes each promise that the history gives, until it settles. */
function watchWork(history, work) {
  for (const name of ['file', 'findOwnGame', 'rankWin', 'attempt']) {
    const method = history[name].bind(history);
    history[name] = (...args) => {
      const promise = method(...args).finally(() => work.delete(promise));
      work.add(promise);
      return promise;
    };
  }
  return history;
}

/** A table that saves under the same key as every other, as tabs of one site do. */
export function openTab(attributes = {}, solver = undefined) {
  const work = new Set();
  const table = openTable({ storageKey: 'k', ...attributes }, solver, ({ history }) => {
    void history.load().then((loaded) => watchWork(loaded, work));
  });
  const { core, history } = table;
  const ask =
    (name) =>
    async (...args) => {
      const loaded = await history.load();
      return loaded[name](...args);
    };
  const tab = Object.assign(table, {
    work,
    id: () => core.session.scorecard.id,
    deal: () => core.session.game.deal,
    hide: () => core.setHidden(true),
    show: () => core.setHidden(false),
    entries: ask('entries'),
    statistics: ask('statistics'),
    find: ask('find'),
    open: ask('open'),
    delete: ask('delete'),
    reset: ask('resetStatistics'),
    export: ask('exportText'),
    import: (text) => ask('import')(new Blob([text])),
    /** How each game of the table's rules has turned out so far, in alphabetical order. */
    outcomes: async () => (await tab.entries()).map(({ outcome }) => outcome).sort(),
  });
  tabs.add(tab);
  return tab;
}
