import { expect, fixture } from '@open-wc/testing';
import { NapoleonSolitaire } from '../../../../dist/element.js';
import '../../../../dist/locales/de.module.js';
import '../../../../dist/locales/fr.module.js';
import { at, mount, open, Table, tag, until } from './table.ts';

const undoLabel = (table) => table.text('[part~=undo]');

describe('languages', () => {
  it('follow the nearest lang across shadow roots, as it changes', async () => {
    const outer = await fixture('<div lang="de-AT"><div></div></div>');
    const root = outer.firstElementChild.attachShadow({ mode: 'closed' });
    root.innerHTML = `<section>${tag('deal="1"')}</section>`;
    const table = new Table(root.querySelector('napoleon-solitaire'));
    const expectLabel = (text) => until(() => undoLabel(table) === text);
    await expectLabel('Zurück');
    table.element.play('s');
    outer.lang = 'fr';
    await expectLabel('Annuler');
    root.firstElementChild.lang = 'ja';
    await expectLabel('Undo');
    outer.append(table.element);
    await expectLabel('Annuler');
    expect(table.moves).to.equal('s');
  });

  it('reach a table that is already there, and leave nothing on show in the last one', async () => {
    const table = await open(`lang="nl" ${at('columns: QH | 2S')}`);
    await table.click('QH');
    await table.press('rules');
    await table.dialog();
    expect(table.message).to.include('nowhere');
    NapoleonSolitaire.registerLocale('nl', { undo: 'Terug', 'corner-letters': 'A,B,V,H' });
    await table.settle();
    expect([undoLabel(table), table.message, table.find('dialog[open]')]).to.eql(['Terug', '', null]);
  });

  it('are marked as what they are, the table’s apart from the author’s', async () => {
    const table = await open(
      'lang="ko" deal="1" game-name="놀이" mode="replay" controls="minimal" moves="s {좋아요}"',
    );
    const langAt = (selector) => table.find(selector).closest('[lang]').lang;
    await table.press('step');
    expect(['[part~=step]', '[part=table]', '[role=status].unseen span'].map(langAt)).to.eql([
      'en',
      'en',
      'en',
    ]);
    for (const selector of ['[part=title] b', '[part=message] span', '[role=status].unseen [lang]'])
      expect([langAt(selector), table.text(selector)]).to.satisfy(
        ([lang, text]) => lang === 'ko' && /^[가-힣]+$/.test(text),
      );
    table.element.lang = 'de-AT';
    await until(() => langAt('[part~=step]') === 'de');
  });

  it('have their own corner letters', async () => {
    const table = await open(at('columns: QH | KS'));
    const face = (card) => table.node(card).innerHTML;
    const [queen, king] = [face('QH'), face('KS')];
    table.element.lang = 'de';
    await until(() => face('QH') !== queen);
    expect(face('KS')).to.equal(king);
    table.element.messages = { 'corner-letters': 'Т,В,Д,К' };
    await table.settle();
    expect(table.node('QH').textContent).to.include('Д');
  });

  it('name the cards of a replay as their corners do', async () => {
    const table = await open(`lang="fr" mode="replay" moves="1-2" ${at('columns: QH | KS')}`);
    await until(() => table.text('[part=move-list]'));
    expect(table.text('[part=move-list]').replaceAll('\ufe0e', '')).to.include('D♥ sur R♠');
  });

  it('word what the methods throw', async () => {
    const { element } = await open('deal="1"');
    element.lang = 'de';
    expect(() => element.play('w-f'))
      .to.throw('Auf der Ablage liegt keine Karte.')
      .with.property('code', 'empty-waste');
    expect(() => element.newGame({ deal: 'x' })).to.throw('keine Spielnummer');
    expect(() => element.restore('{}')).to.throw('kein gültiger Spielstand');
    element.messages = { 'empty-waste': 'Nix da.' };
    expect(() => element.play('w-f')).to.throw('Nix da.');
  });

  it('word the first error with messages that were set after the tag was read', async () => {
    const { element } = await mount(tag());
    const late = document.createElement('napoleon-solitaire');
    late.setAttribute('deal', 'x');
    const table = new Table(late);
    element.after(late);
    await table.settle();
    late.messages = { 'bad-deal': 'Nee.', 'or-deal-word': '{reason}' };
    await until(() => table.heard('error').length);
    expect(table.heard('error')[0].message).to.equal('deal: Nee.');
  });
});
