import { expect } from '@open-wc/testing';
import { at, ending, open, replacing, until } from './table.ts';

describe('methods and events', () => {
  it('`play` throws as the engine does, and banks nothing after itself', async () => {
    const table = await open(at('columns: AS 7H | 8S | -'));
    expect(() => table.element.play('1-3'))
      .to.throw('Only the top card')
      .with.property('code', 'space-needs-waste');
    table.element.play('1 - 2');
    expect(table.moves).to.equal('1-2');
  });

  it('`game` cannot be changed from outside', async () => {
    const { game } = await open('deal="1"');
    const { position } = game;
    game.moves.push('s');
    game.state.stock.pop();
    expect([game.play, game.moves, game.position]).to.eql([undefined, [], position]);
    expect(() => (game.rules.draw = 3)).to.throw();
  });

  it('tells of each move, undo and win, in order, up to the document', async () => {
    const table = await open(ending('columns: QH JH | KH; stock: -'));
    let bubbled = 0;
    document.addEventListener('solitaire-win', () => bubbled++, { once: true });
    await table.drag('JH', 'f1');
    table.element.undo();
    table.element.redo();
    const turn = [
      ['move', '1-f', false],
      ['move', '1-f', true],
      ['move', '2-f', true],
      ['win', undefined, undefined],
    ];
    expect(table.events.slice(1).map(({ name, move, automatic }) => [name, move, automatic])).to.eql([
      ...turn,
      ['end', undefined, undefined],
      ['undo', undefined, undefined],
      ...turn,
    ]);
    expect([table.events[0].name, table.heard('undo')[0].moves, bubbled]).to.eql([
      'start',
      ['1-f', '1-f', '2-f'],
      1,
    ]);
  });

  it('bears a listener that plays or undoes', async () => {
    const table = await open('deal="1"');
    table.element.addEventListener('solitaire-move', () => table.element.undo(), { once: true });
    await table.click('s');
    expect([table.moves, table.all('[data-in=w]').length]).to.eql(['', 0]);
  });

  it('keeps events in order when a listener undoes', async () => {
    const table = await open(ending('columns: KH QH JH; stock: -'));
    table.element.addEventListener('solitaire-move', () => table.element.undo(), { once: true });
    await table.click('JH');
    expect(table.events.map(({ name }) => name).join(' ')).to.equal('start move move move win end undo');
  });

  it('falls back on its own wording when a replacement throws', async () => {
    const table = await open('deal="1"');
    const reported = [];
    await replacing(
      console,
      'error',
      (error) => reported.push(error.message),
      async () => {
        table.element.messages = { drew: () => JSON.parse('') };
        table.element.play('s');
        await table.settle();
      },
    );
    expect([table.announced, table.heard('move').length, reported.length]).to.eql([
      'Drew 4 of hearts.',
      1,
      1,
    ]);
  });

  it('says when no move is left', async () => {
    const table = await open(at('columns: KD AD | KC; waste: ... 9S; stock: -'));
    table.element.play('1-f');
    await table.settle();
    expect(table.heard('stuck')).to.eql([{ name: 'stuck', reason: 'no-moves' }]);
    expect(table.message).to.contain('The game is over');
  });

  it('says so once when only pointless moves are left, and no longer after an undo', async () => {
    const table = await open(at('columns: 8S 7H | 8C | QS AD; waste: ... KD; stock: -'));
    table.element.play('3-f');
    await until(() => table.message.includes('lead nowhere'));
    table.element.play('1-2');
    table.element.undo();
    table.element.undo();
    await table.settle();
    expect([table.heard('stuck'), table.message]).to.eql([[{ name: 'stuck', reason: 'dead-end' }], '']);
  });

  it('keeps hidden cards out of the DOM', async () => {
    const markup = async (hidden, stock) => {
      const table = await open(
        `variant="little-napoleon" ${at(`columns: #${hidden} 7H | 9S; stock: ... ${stock}`)}`,
      );
      return table.element.shadowRoot.innerHTML;
    };
    expect(await markup('KD', '2C')).to.equal(await markup('3S', 'QH'));
  });

  it('names every pile and face-up card', async () => {
    const table = await open(`decks="1" ${at('columns: #2C 7H | -; foundations: 2S; waste: 5D 6D')}`);
    expect(
      table
        .all('[data-pile]')
        .map(({ dataset }) => dataset.pile)
        .join(' '),
    ).to.equal('s w f1 f2 f3 f4 1 2');
    expect(
      table
        .all('[data-card]')
        .map(({ dataset }) => `${dataset.card}@${dataset.in}`)
        .join(' '),
    ).to.equal('5D@w 6D@w AS@f2 2S@f2 7H@1');
  });
});

describe('modes', () => {
  it('a replay steps through its moves from the start, and takes no others', async () => {
    const table = await open('mode="replay" deal="1" moves="11-f s s"');
    await table.click('s');
    expect(table.moves).to.equal('');
    await table.press('step');
    await table.keys('ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect([table.moves, table.text('[part=moves] b')]).to.eql(['11-f s', '2/3']);
    await table.keys('Home');
    expect(table.moves).to.equal('');
    await table.press('play');
    await until(() => table.moves === '11-f s s');
    table.element.restart();
    await table.keys('End');
    expect(table.moves).to.equal('11-f s s');
  });

  it('a replay pauses behind a dialog', async () => {
    const table = await open(`mode="replay" variant="klondike" deal="1" moves="${'s '.repeat(2000)}"`);
    await table.press('step', 'step', 'play');
    await until(() => table.find('[part=spread]')?.click() ?? table.find('dialog[open]'));
    await table.settle();
    expect(table.text('[part=toolbar]')).to.equal('Start Back Play Step End More');
  });

  it('a diagram takes no input or focus', async () => {
    const table = await open('mode="view" deal="1" moves="s s"');
    await table.click('s');
    await table.keys('d', { key: 'z', ctrlKey: true });
    expect([table.moves, table.all('button, [tabindex], [role=button]')]).to.eql(['s s', []]);
  });

  it('`controls` chooses the buttons', async () => {
    const labels = async (controls) => (await open(`controls="${controls}"`)).text('button');
    expect([await labels('minimal'), await labels('none')]).to.eql(['Undo Restart', '']);
  });
});
