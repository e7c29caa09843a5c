import { rulesKey } from '@napoleon-solitaire/engine';
import { PlayerData } from '../../src/core/play/player-data.ts';
import { readBackup } from '../../src/core/storage/backup.ts';
import { openTable } from '../core/table.ts';

export const readExport = (text) => readBackup(new Blob([text]));

/** A table that saves under the same key as every other, as tabs of one site do. */
export function openTab(attributes = {}, solver = undefined) {
  const table = openTable({ storageKey: 'k', ...attributes }, solver);
  const { core, dealer } = table;
  const playerData = new PlayerData(core, dealer);
  return Object.assign(table, {
    playerData,
    deal: () => core.session.game.deal,
    hide: () => core.setHidden(true),
    show: () => core.setHidden(false),
    asksWhichToKeep: () => !!table.trouble && !core.storage.error && !!core.autosave.conflict,
    statistics: () => playerData.statistics(core.session.game.rules),
    import: async (text) => playerData.import(await playerData.readFile(new Blob([text]))),
    /** How each game of the table's rules has turned out so far, oldest first. */
    outcomes() {
      const { store } = core.storage;
      return store
        .names()
        .filter((name) => name.startsWith('result:'))
        .map((name) => JSON.parse(store.text(name)))
        .filter(({ game }) => game === rulesKey(core.session.game.rules))
        .map(({ outcome }) => outcome);
    },
  });
}
