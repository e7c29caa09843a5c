import { expect } from '@open-wc/testing';
import { createGame, dailyDeal } from '../../../../dist/engine.js';
import { at, mount, open, tag, until } from './table.ts';

describe('attributes', () => {
  it("deal Napoleon's Shoulder by default", async () => {
    const table = await open();
    expect(table.game.position).to.equal(createGame({ deal: table.game.deal }).position);
    expect(table.all('[data-card]')).to.have.length(48);
  });

  it('override the settings of the variant, in any ordinary spelling', async () => {
    const table = await open(
      'variant="Classic Solitaire" deal="#31,999" draw=" 3" take-back="no" four-color="four-color"',
    );
    expect(table.game.position).to.equal(createGame({ variant: 'klondike', deal: 31999 }).position);
    expect(table.game.rules).to.include({ draw: 3, takeBack: false });
    expect([table.element.draw, table.element.takeBack, table.element.fourColor]).to.eql([3, false, true]);
  });

  it('changed together start one game, which `game` shows at once', async () => {
    const table = await open('deal="1"');
    await until(() => table.heard('start').length);
    Object.assign(table.element, { columns: 16, depth: 12, decks: 4, deal: 5n, moves: ['s'] });
    expect([table.game.deal, table.game.rules.depth, table.moves]).to.eql(['5', 12, 's']);
    await table.settle();
    expect(table.events.map(({ name }) => name)).to.eql(['start', 'start']);
  });

  it('set again to the same meaning leave the game alone', async () => {
    const table = await open('variant="klondike" deal="617" moves="s"');
    table.element.play('s');
    Object.assign(table.element, {
      variant: 'Klondike',
      deal: 617,
      moves: ['s'],
      draw: 1,
      theme: 'dark',
      position: '',
    });
    table.element.setAttribute('controls', 'none');
    expect(table.moves).to.equal('s s');
    expect(table.element.getAttribute('moves')).to.equal('s');
  });

  it('keep the deal in play across a change of rules', async () => {
    const { element } = await open('deal="617"');
    element.newGame();
    const { deal } = element.game;
    element.variant = 'diplomat';
    expect([element.game.deal, element.game.rules.columns]).to.eql([deal, 8]);
    expect(deal).not.to.equal('617');
  });

  it('go back to their defaults when removed or empty', async () => {
    const { element } = await open('variant="klondike" take-back="false" draw="3"');
    element.removeAttribute('take-back');
    element.draw = '';
    expect(element.game.rules).to.include({ takeBack: true, draw: 1 });
  });

  it('deal the date for `daily`', async () => {
    const before = dailyDeal();
    expect((await open('deal="Daily"')).game.deal).to.be.oneOf([before, dailyDeal()]);
  });

  it('play `moves`, which undo steps through and restart plays again', async () => {
    const table = await open('deal="1" moves="11-f s"');
    table.element.undo();
    expect(table.moves).to.equal('11-f');
    table.element.restart();
    expect(table.moves).to.equal('11-f s');
  });

  it('with a position, restart for a new game', async () => {
    const table = await open(at('columns: 7H | 8S'));
    table.element.play('1-2');
    table.element.newGame();
    expect(table.game.position).to.contain('columns: 7H | 8S;');
  });

  for (const [attributes, code, words] of [
    ['variant="klondyke"', 'unknown-variant', ['variant', '"klondike"']],
    ['face-down="some"', 'bad-value', ['face-down', '"some"', 'from 0 up']],
    ['theme="sepia"', 'bad-value', ['theme', 'auto, light or dark']],
    ['coach="perhaps"', 'bad-value', ['coach', 'true or false']],
    ['deal="tomorrow"', 'bad-deal', ['deal', 'whole number', 'daily', 'winnable']],
    ['deal="daily" moves="s"', 'moves-need-start', ['moves', 'numbered deal']],
    [`deal="winnable" ${at('columns: 7H')}`, 'bad-value', ['deal', 'a number']],
    ['deal="1" moves="s 1-2"', 'wrong-rank', ['moves', 'move 2 (1-2)']],
    [at('columns: 7H | 8X'), 'bad-card', ['position', '"8X" in column 2']],
    ['depth="9"', 'too-many-dealt', ['depth', '108', '104']],
  ]) {
    it(`report ${attributes}`, async () => {
      const table = await open(attributes);
      await until(() => table.events.length);
      const message = table.text('[part=error]');
      expect(table.events).to.eql([{ name: 'error', code, message }]);
      for (const word of words) expect(message).to.contain(word);
      expect([table.game, table.all('[data-pile], button')]).to.eql([undefined, []]);
      expect(() => table.element.play('s'))
        .to.throw()
        .with.property('code', code);
    });
  }

  it("name the cards of an illegal move in the host's words", async () => {
    const table = await open('deal="617" moves="1-3"');
    table.element.messages = { suits: 'trèfle,pique,cœur,carreau', card: '{rank} de {suit}' };
    await table.settle();
    expect(table.text('[part=error]')).to.contain('10 de carreau').and.not.to.contain('diamonds');
  });

  it('once mended, bring back the game in progress', async () => {
    const table = await open('deal="1"');
    table.element.play('s');
    table.element.setAttribute('columns', '99');
    await table.settle();
    table.element.removeAttribute('columns');
    await table.settle();
    expect([table.find('[part=error]'), table.moves]).to.eql([null, 's']);
    expect(table.node('4H').offsetWidth).to.be.above(40);
  });

  it('stay text, as do replaced messages', async () => {
    const markup = '<img src=x>{value}';
    const table = await open(`variant="${markup}"`);
    expect(table.text('[part=error]')).to.contain(markup);
    Object.assign(table.element, { variant: null, messages: { undo: markup, column: markup } });
    await table.settle();
    expect([table.text('[part~=undo]'), table.node('1').ariaLabel]).to.eql([markup, `${markup}, 4 cards`]);
    expect(table.find('img')).to.equal(null);
  });

  it('are not shared between tables, nor is their wording', async () => {
    const table = await mount(tag('deal="1" auto-bank="off"') + tag('deal="1"'));
    const other = table.element.nextElementSibling;
    table.element.messages = { undo: () => 'Annuler' };
    await table.keys('d');
    expect([table.moves, other.game.moves, table.text('[part~=undo]')]).to.eql(['s', [], 'Annuler']);
    expect(other.shadowRoot.textContent).not.to.contain('Annuler');
  });
});
