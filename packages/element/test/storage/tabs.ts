import { rulesKey } from '@napoleon-solitaire/engine';
import { PlayerData } from '../../src/core/player-data.ts';
import { readBackup } from '../../src/core/storage/backup.ts';
import { openTable } from '../core/table.ts';

export const readExport = (text) => readBackup(new Blob([text]));

/** A table that saves under the same key as every other, as tabs of one site do. */
export function openTab(attributes = {}, solver = undefined) {
  const table = openTable({ storageKey: 'k', ...attributes }, solver);
  const { state, commands, parts } = table;
  const playerData = new PlayerData(parts);
  return Object.assign(table, {
    playerData,
    deal: () => state.session.game.deal,
    hide: () => commands.setHidden(true),
    show: () => commands.setHidden(false),
    asksWhichToKeep: () => !!state.storageTrouble?.notice.actions.includes('resume-saved'),
    statistics: () => playerData.statistics(state.session.game.rules),
    import: async (text) => playerData.import(await playerData.readFile(new Blob([text]))),
    /** How each game of the table's rules has turned out so far, oldest first. */
    outcomes() {
      const { store } = parts.storage;
      return store
        .names()
        .filter((name) => name.startsWith('result:'))
        .map((name) => JSON.parse(store.text(name)))
        .filter(({ game }) => game === rulesKey(state.session.game.rules))
        .map(({ outcome }) => outcome);
    },
  });
}
