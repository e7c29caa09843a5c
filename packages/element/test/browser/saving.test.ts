import { expect } from '@open-wc/testing';
import { at, ending, open, replacing, until } from './table.ts';

const saved = (attributes = '') => open(`storage-key="k" ${attributes}`);
const deal = (number) => `deal="${number}" auto-bank="off"`;
const saveKey = () => Object.keys(localStorage).find((key) => key.includes(':save:'));

async function statistics(table) {
  await table.press('menu', 'statistics');
  const rows = table
    .all('tbody tr')
    .map((row) => [...row.cells].map((cell) => cell.textContent.trim().split(' (')[0]));
  await table.press('close');
  return Object.fromEntries(rows.map(([name, ...values]) => [name, values.join('/')]));
}

async function importText(table, text) {
  function choose() {
    expect(this.isConnected).to.equal(true);
    Object.defineProperty(this, 'files', { value: [new File([text], 'games.json')] });
    this.dispatchEvent(new Event('change'));
  }
  await replacing(HTMLInputElement.prototype, 'click', choose, () => table.press('menu', 'import'));
  await until(() => !table.find('dialog .menu'));
}

async function exportText(table) {
  let href;
  await replacing(
    HTMLAnchorElement.prototype,
    'click',
    function () {
      href = fetch(this.href);
    },
    () => table.press('menu', 'export', 'close'),
  );
  return (await href).text();
}

describe('saving', () => {
  beforeEach(() => localStorage.clear());

  it('stores nothing without a key', async () => {
    await (await open()).keys('d');
    expect(localStorage).to.have.length(0);
  });

  it('brings a game back with its turns, done and undone', async () => {
    const start = at('columns: AS 7H | 8S; stock: ... 9D');
    const first = await saved(start);
    await first.click('7H');
    await first.keys('d', 'u');
    const second = await saved(start);
    expect(second.moves).to.equal('1-2 1-f');
    await second.keys('r');
    expect(second.moves).to.equal('1-2 1-f s');
    await second.keys('u', 'u');
    expect(second.moves).to.equal('');
  });

  it('keeps a save for each game and each key', async () => {
    const table = await saved();
    const { deal } = table.game;
    table.element.play('s');
    table.element.variant = 'klondike';
    table.element.play('s');
    table.element.play('s');
    table.element.variant = null;
    expect([table.game.deal, table.moves]).to.eql([deal, 's']);
    expect([(await saved('variant="klondike"')).moves, (await open('storage-key="k:2"')).moves]).to.eql([
      's s',
      '',
    ]);
  });

  it('shows the play of another table at once, and goes on from it', async () => {
    const first = await saved(deal(1));
    await first.keys('d');
    await (await saved(deal(1))).keys('d', 'd');
    await until(() => first.moves === 's s s');
    await first.keys('u');
    expect([first.moves, first.message]).to.eql(['s s', '']);
    expect(Object.values(localStorage).join()).not.to.contain('lost');
  });

  it('saves a tick of the clock only while its window has the focus', async () => {
    await (await saved(deal(1))).keys('d');
    async function tickIsSaved(focused) {
      const before = localStorage.getItem(saveKey());
      let ticks = 0;
      await replacing(
        document,
        'hasFocus',
        () => (ticks++, focused),
        () => until(() => ticks),
      );
      return localStorage.getItem(saveKey()) !== before;
    }
    expect([await tickIsSaved(false), await tickIsSaved(true)]).to.eql([false, true]);
  });

  it("keeps one key's game out of another's records", async () => {
    const table = await saved(deal(1));
    table.element.play('s');
    table.element.storageKey = 'other';
    expect([table.moves, (await statistics(table)).Played]).to.eql(['', '0/0']);
  });

  it('protects a game that was restarted after its win', async () => {
    const start = `auto-bank="off" ${ending('columns: QH | KH; waste: JH; stock: -')}`;
    const table = await saved(start);
    await table.press('finish');
    table.element.restart();
    table.element.play('w-f');
    await saved('decks="1" columns="2" depth="1" deal="5"');
    expect((await saved(start)).moves).to.equal('w-f');
  });

  it('comes back to its position at a new game, after resuming another', async () => {
    (await saved('columns="2" depth="1" deal="1"')).element.play('s');
    const table = await saved(at('columns: 7H | 8S'));
    await table.press('resume-saved');
    table.element.newGame();
    expect(table.game.position).to.contain('columns: 7H | 8S;');
  });

  describe('a link to another deal', () => {
    let linked;
    beforeEach(async () => {
      (await saved(deal(1))).element.play('s');
      linked = await saved(deal(2));
      await linked.keys('d', 'd');
      await until(() => linked.message);
    });

    it('asks, and meanwhile overwrites nothing', async () => {
      expect([linked.game.deal, (await saved()).game.deal]).to.eql(['2', '1']);
      expect(linked.message).to.contain('another game in progress (deal 1)');
    });

    it('costs nothing if it is left unsaved', async () => {
      linked.element.deal = 3;
      await linked.settle();
      expect((await statistics(linked)).Played).to.equal('1/1');
      expect(Object.values(localStorage).join()).not.to.contain('lost');
    });

    it('can give way', async () => {
      await linked.press('resume-saved');
      expect([linked.game.deal, linked.moves, linked.message]).to.eql(['1', 's', '']);
    });

    it('can take over', async () => {
      await linked.press('replace-saved');
      const later = await saved();
      expect([later.game.deal, later.moves, linked.message]).to.eql(['2', 's s', '']);
    });
  });

  for (const [code, spoil] of [
    ['save-damaged', (text) => text.slice(0, -9)],
    ['save-damaged', (text) => text.replace('["s"]', '["1-1"]')],
    ['save-newer', (text) => text.replace('"version":2', '"version":3')],
  ]) {
    it(`leaves in place and reports a ${code}: ${spoil}`, async () => {
      (await saved(deal(1))).element.play('s');
      const [key, text] = [saveKey(), spoil(localStorage[saveKey()])];
      localStorage[key] = text;
      const table = await saved();
      await table.keys('d');
      table.element.newGame();
      await table.settle();
      expect([localStorage[key], table.heard('error').map((error) => error.code)]).to.eql([text, [code]]);
      await until(() => table.message.includes('left in place'));
      await table.press('set-aside');
      expect(Object.values(localStorage)).to.include(text);
      expect((await saved()).game.deal).to.equal(table.game.deal);
    });
  }

  it('plays on with storage full, says so, and recovers', async () => {
    const table = await saved(deal(1));
    const full = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    await replacing(Storage.prototype, 'setItem', full, async () => {
      await table.keys('d', 'd');
      expect([table.moves, table.heard('error').length]).to.eql(['s s', 1]);
      await until(() => table.message.includes('not being saved'));
      await table.press('close');
      expect(table.text('[part=not-saving]')).to.equal('Not saving');
    });
    await table.keys('d');
    expect([table.text('.dock'), (await saved()).moves]).to.eql(['', 's s s']);
  });

  it("prefers the player's settings to the attributes", async () => {
    const table = await saved('theme="light"');
    await table.press('menu', 'settings');
    Object.assign(table.find('[part=theme] select'), { value: 'dark' }).dispatchEvent(new Event('change'));
    const later = await saved('theme="light" four-color');
    expect([...later.find('[part=frame]').classList]).to.include.members(['dark', 'four-color']);
  });

  describe('statistics', () => {
    const WIN = ending('columns: KH QH JH; stock: -');

    it('count a game from its first move, and as lost once it is left', async () => {
      const table = await saved();
      table.element.newGame();
      expect((await statistics(table)).Played).to.equal('0/0');
      table.element.play('s');
      table.element.restart();
      table.element.play('s');
      table.element.newGame();
      expect(await statistics(table)).to.include({ Played: '1/0', Won: '0/0' });
    });

    it('count a win once, through undo, redo and reload', async () => {
      const table = await saved(WIN);
      await table.click('JH');
      await table.keys('u', 'r', 'u');
      await (await saved(WIN)).keys('r');
      expect(await statistics(table)).to.include({
        Played: '1/1',
        Won: '1/1',
        'Current streak': '1/1',
        'Fewest moves': '3/3',
      });
    });

    it('tell apart a win with undo, and one with a hint', async () => {
      for (const help of [(element) => (element.play('1-f'), element.undo()), (element) => element.hint()]) {
        localStorage.clear();
        const table = await saved(WIN);
        await help(table.element);
        await table.settle();
        await table.click('JH');
        expect(await statistics(table)).to.include({ Won: '1/0', 'Fewest moves': '3/–' });
      }
    });

    it("do not make a watched win the player's, even if they press Finish", async () => {
      const table = await saved(WIN);
      await table.press('solve', 'watch');
      table.find('[part=finish]').click();
      expect(table.heard('win')[0].watched).to.equal(true);
      await table.keys('u', 'r');
      expect(await statistics(table)).to.include({ Played: '1/0', Won: '0/0' });
    });

    it('lose nothing between two tables', async () => {
      const tables = [await saved(), await saved()];
      for (const { element } of [...tables, ...tables]) {
        element.play('s');
        element.newGame();
      }
      expect((await statistics(tables[0])).Played).to.equal('4/4');
    });

    it('can be reset, and stay so', async () => {
      const table = await saved(WIN);
      await table.click('JH');
      await table.press('menu', 'statistics', 'reset', 'reset', 'close');
      expect((await statistics(await saved(WIN))).Played).to.equal('0/0');
    });
  });

  describe('export and import', () => {
    it('carry everything to an empty browser', async () => {
      const table = await saved(deal(1));
      await table.keys('d', 'd');
      const file = await exportText(table);
      table.element.remove();
      localStorage.clear();
      const other = await saved();
      await importText(other, `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`);
      await other.press('close');
      expect([other.game.deal, other.moves, (await statistics(other)).Played]).to.eql(['1', 's s', '1/1']);
    });

    const utf16 = (text, littleEndian) => {
      const view = new DataView(new ArrayBuffer(text.length * 2));
      [...text].forEach((letter, at) => view.setUint16(at * 2, letter.charCodeAt(0), littleEndian));
      return view;
    };
    for (const [form, saveAgain] of Object.entries({
      'old Mac line ends': (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r'),
      'UTF-16': (text) => utf16(`\ufeff${text}`, true),
      'big-endian UTF-16': (text) => utf16(`\ufeff${text}`, false),
    })) {
      it(`read a file saved again with ${form}`, async () => {
        const table = await saved(deal(1));
        await table.keys('d');
        const file = await exportText(table);
        table.element.remove();
        localStorage.clear();
        const other = await saved();
        await importText(other, saveAgain(file));
        expect([other.game.deal, other.moves]).to.eql(['1', 's']);
      });
    }

    it('ask before replacing a game in progress', async () => {
      const table = await saved(deal(1));
      await table.keys('d');
      const file = await exportText(table);
      await table.keys('d');
      await importText(table, file);
      expect(table.moves).to.equal('s s');
      await table.press('import');
      expect(table.moves).to.equal('s');
    });

    it('refuse another kind of file, and change nothing', async () => {
      const table = await saved();
      const before = { ...localStorage };
      await importText(table, '<html>');
      expect([table.heard('error')[0].code, { ...localStorage }]).to.eql(['import-unreadable', before]);
    });
  });
});
