import { rulesKey } from '@napoleon-solitaire/engine';
import { PlayerData } from '../../src/core/play/player-data.ts';
import { readBackup } from '../../src/core/storage/backup.ts';
import { openTable } from '../core/table.ts';

export const readExport = (text) => readBackup(new Blob([text]));

/** A table that saves under the same key as every other, as tabs of one site do. */
export function openTab(attributes = {}, solver = undefined) {
  const table = openTable({ storageKey: 'k', ...attributes }, solver);
  const { state, dealer } = table;
  const playerData = new PlayerData(state, dealer);
  return Object.assign(table, {
    playerData,
    deal: () => state.session.game.deal,
    hide: () => state.setHidden(true),
    show: () => state.setHidden(false),
    asksWhichToKeep: () => !!table.trouble && !state.storage.error && !!state.autosave.conflict,
    statistics: () => playerData.statistics(state.session.game.rules),
    import: async (text) => playerData.import(await playerData.readFile(new Blob([text]))),
    /** How each game of the table's rules has turned out so far, oldest first. */
    outcomes() {
      const { store } = state.storage;
      return store
        .names()
        .filter((name) => name.startsWith('result:'))
        .map((name) => JSON.parse(store.text(name)))
        .filter(({ game }) => game === rulesKey(state.session.game.rules))
        .map(({ outcome }) => outcome);
    },
  });
}
