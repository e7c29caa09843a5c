import { expect } from '@open-wc/testing';
import { open } from './table.ts';

describe('forbid', () => {
  it('takes away the buttons, the keys and their lines of help', async () => {
    const table = await open('deal="1" auto-bank="off" forbid="hint solve undo"');
    await table.keys('d', 'u', { key: 'z', ctrlKey: true }, 'h');
    expect([table.moves, table.message]).to.eql(['s', '']);
    expect(table.all('.tool').map(({ part }) => part[1])).to.eql(['new-game', 'rules', 'menu']);
    await table.press('menu');
    await table.dialog();
    expect(table.find('dialog [part=solve]')).to.equal(null);
    await table.press('keys');
    expect(table.text('dialog dd'))
      .to.include('Draw')
      .and.not.match(/Hint|Undo|Redo/);

    table.element.forbid = ['hint'];
    await table.settle();
    expect(table.find('dialog[open]')).to.equal(null);
    await table.keys('u');
    expect(table.moves).to.equal('');
  });
});
