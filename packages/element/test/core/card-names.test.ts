import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useEmptyStorage } from '../fake-storage.ts';
import { ending, FORK, openTable } from './table.ts';

const FRENCH = {
  ranks: 'as,2,3,4,5,6,7,8,9,10,valet,dame,roi',
  suits: 'trèfle,pique,cœur,carreau',
  card: '{rank} de {suit}',
};

function french(attributes) {
  const table = openTable();
  table.core.config.setMessages(FRENCH);
  table.commands.configure(attributes);
  return table;
}

const SITUATIONS = {
  'a bad `moves` attribute': () => french({ deal: 617, moves: '1-3' }).heard('error')[0].message,
  'a refused move'() {
    const table = french({ deal: 617 });
    table.hand.pickOrPut({ pile: 0, index: 3 });
    table.hand.pickOrPut({ pile: 2, index: 3 });
    return table.texts;
  },
  async 'a hint'() {
    const table = french(FORK);
    await table.commands.hint();
    return table.texts;
  },
  async 'a verdict'() {
    const table = french(ending('columns: JH KH; stock: QH'));
    await table.commands.solve();
    return table.texts;
  },
  async 'an import with an illegal move'() {
    useEmptyStorage();
    const history = await french({ storageKey: 'k' }).history.load();
    const text = readFileSync(new URL('../fixtures/export-v1.json', import.meta.url), 'utf8');
    return history.import(new Blob([text.replace('"3-6"', '"3-7"')])).catch((error) => history.report(error));
  },
};

it.each(Object.entries(SITUATIONS))("names cards in the host's words for %s", async (_, bringAbout) => {
  const text = await bringAbout();
  expect(text).toMatch(/ de (trèfle|pique|cœur|carreau)/);
  expect(text).not.toMatch(/clubs|spades|hearts|diamonds/);
});
