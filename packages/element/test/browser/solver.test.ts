import { expect } from '@open-wc/testing';
import { createGame } from '../../../../dist/engine.js';
import { ending, mount, open, replacing, tag, until } from './table.ts';

// The Queen can leave the Jack only once the King has filled the space.
const FORK = `auto-bank="off" ${ending('columns: JH QH | -; waste: KH; stock: -')}`;
const LOST = ending('columns: JH QH KH | -; stock: -');
// Drawing twice buries the Jack under the King.
const TRAP = `auto-bank="off" ${ending('columns: QH; stock: KH JH')}`;
// Too big to decide while a test looks on.
const HARD = 'variant="eighty-thieves" deal="1"';

describe('the solver in the element', () => {
  it('is not loaded until asked for, and then runs in one worker for all tables', async () => {
    const loaded = () =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('advisor'));
    const workers = [];
    class Counted extends Worker {
      constructor(url) {
        super(url);
        workers.push(this);
        this.addEventListener('message', () => (this.answered = true));
      }
      terminate() {
        this.ended = true;
        super.terminate();
      }
    }
    await replacing(window, 'Worker', Counted, async () => {
      const table = await mount(tag(FORK) + tag(LOST));
      const other = table.element.nextElementSibling;
      await table.keys('w', 'Enter');
      expect(loaded()).to.equal(false);
      const results = await Promise.all([table.element.solve(), other.solve()]);
      expect(results.map(({ verdict }) => verdict)).to.eql(['winnable', 'unwinnable']);
      table.element.remove();
      expect([loaded(), workers.map(({ answered, ended }) => [answered, ended])]).to.eql([
        true,
        [[true, undefined]],
      ]);
      other.remove();
      expect(workers[0].ended).to.equal(true);
    });
  });

  it('marks a hint and gives its reason', async () => {
    const table = await open(FORK);
    expect(await table.element.hint()).to.include({ move: 'w-2' });
    await table.settle();
    expect([table.marked, table.find('.lifted').dataset.card, table.moves]).to.eql([['2'], 'KH', '']);
    expect(table.message).to.match(/^King of hearts to column 2\. This move \w.*\. Show the plan$/);
  });

  it('gives a verdict, and lets the player watch, step and take over', async () => {
    const table = await open(FORK);
    await table.press('solve');
    await until(() => table.message.includes('can still be won'));
    expect(table.message).not.to.contain('looked at the hidden cards');
    table.find('[part=watch]').click();
    await table.settle();
    table.find('[part=pause]').click();
    await table.settle();
    await table.press('step');
    expect(table.moves).to.equal('w-2 1-2');
    await table.drag('JH', 'f1');
    expect([table.moves, table.message]).to.eql(['w-2 1-2 1-f', '']);
  });

  it('keeps the controls of a paused watch beside a refusal and a hint', async () => {
    const table = await open(FORK);
    await table.press('solve', 'watch');
    table.find('[part=pause]').click();
    await table.settle();
    const step = table.find('[part=step]');
    const buttons = () => table.text('[part=message] .pill');
    await table.click('JH');
    expect([table.all('[part=message].refusal').length, buttons()]).to.eql([1, 'Play Step Take over']);
    await table.press('hint');
    await until(() => table.message.includes('This move'));
    expect([buttons(), table.find('[part=step]') === step]).to.eql(['Play Step Take over', true]);
  });

  it("keeps a verdict's buttons under a hint, and has its words again when the hint is cleared", async () => {
    const table = await open(FORK);
    await table.element.solve();
    await table.element.hint();
    await table.settle();
    const watch = table.find('[part=watch]');
    const shown = () => [table.message.includes('can still be won'), table.find('[part=watch]') === watch];
    expect(shown()).to.eql([false, true]);
    await table.click('', 1, { clientX: 0, clientY: 0 });
    expect(shown()).to.eql([true, true]);
  });

  it('gives the felt the focus after Resume, though a verdict is waiting', async () => {
    const table = await open(FORK);
    await table.element.solve();
    await table.keys('p');
    table.find('[part=resume]').focus();
    await table.press('resume');
    expect(table.element.shadowRoot.activeElement === table.felt).to.equal(true);
    expect(table.message).to.contain('can still be won');
  });

  it('pauses a watch behind a dialog', async () => {
    const table = await open('deal="1"');
    await table.element.solve({ nodeLimit: 1_000_000 });
    await table.press('watch', 'rules');
    await table.dialog();
    await table.settle();
    expect(table.text('[part=message] .pill')).to.equal('Play Step Take over');
  });

  it('ends every search at one Cancel', async () => {
    const table = await open(HARD);
    const answers = Promise.all([1, 2].map(() => table.element.solve({ timeLimit: 600_000 })));
    await table.press('solve', 'solve', 'cancel');
    expect([await answers, table.message]).to.eql([[{ verdict: 'unknown' }, { verdict: 'unknown' }], '']);
  });

  it('reviews a lost game in the worker, and lets the player try to put it right', async () => {
    const table = await open(TRAP);
    await table.keys('d', 'd');
    await table.press('solve');
    await until(() => table.message.includes('cannot be won'));
    await table.press('review');
    await until(() => table.message.includes('Move 2'));
    expect(table.moves).to.equal('s');
    await table.keys('d');
    await until(() => table.message.includes('that move loses'));
    const root = table.element.shadowRoot;
    root.querySelector('[part=try-again]').focus();
    await table.press('try-again');
    expect(root.activeElement === table.felt, 'the felt has the focus').to.equal(true);
    await table.keys('w', 'f');
    await until(() => table.message.includes('Yes'));
    await table.press('close');
    expect(table.moves).to.equal('s s');
  });

  it('coaches after each move', async () => {
    const table = await open(`coach ${TRAP}`);
    await table.keys('d');
    await until(() => table.message.includes('can still be won'));
    await table.keys('d');
    await until(() => table.message.includes('cannot be won'));
    await table.keys('u');
    await until(() => table.message.includes('can still be won'));
  });

  for (const [name, interrupt] of Object.entries({
    'a move': (table) => table.element.play('s'),
    'a cancel': (table) => table.press('cancel'),
    removal: (table) => table.element.remove(),
  })) {
    it(`shows progress, and drops the answer after ${name}`, async () => {
      const table = await open(HARD);
      const answer = table.element.solve({ timeLimit: 600_000 });
      await until(() => table.find('progress')?.value > 0);
      await interrupt(table);
      expect(await answer).to.eql({ verdict: 'unknown' });
      await table.settle();
      expect(table.message).to.equal('');
    });
  }

  it('drops a hint for a position that has changed', async () => {
    const table = await open('deal="1"');
    const hint = table.element.hint();
    table.element.play('s');
    expect([await hint, table.marked]).to.eql([undefined, []]);
  });

  it('answers a listener to a move about the position after it', async () => {
    const table = await open(TRAP);
    table.element.play('s');
    let answer;
    table.element.addEventListener('solitaire-move', () => (answer = table.element.solve()));
    table.element.play('s');
    expect((await answer).verdict).to.equal('unwinnable');
  });

  it('deals a winnable game, and another for a new game', async () => {
    const table = await open(
      'deal="winnable" decks="1" columns="13" depth="1" spaces="any" passes="unlimited"',
    );
    for (let round = 0; round < 2; round++) {
      await until(() => table.game);
      const { moves } = await table.element.solve({ nodeLimit: 1_000_000 });
      expect(createGame({ ...table.game.rules, deal: table.game.deal, moves }).status).to.equal('won');
      table.element.newGame();
    }
  });

  it('says so when no winnable deal turns up', async () => {
    const table = await open('deal="winnable" decks="1" columns="1" depth="52"');
    await until(() => table.message.includes('No winnable deal'));
    expect(table.game.moves).to.eql([]);
  });

  // Last, since the page then stays on the main thread.
  it('falls back to the main thread where a worker is forbidden', async () => {
    function Forbidden() {
      throw new DOMException('no', 'SecurityError');
    }
    await replacing(window, 'Worker', Forbidden, async () => {
      expect((await (await open(FORK)).element.solve()).verdict).to.equal('winnable');
      const table = await open(HARD);
      const answer = table.element.solve({ timeLimit: 600_000 });
      await until(() => table.find('progress')?.value > 0);
      await table.press('cancel');
      expect(await answer).to.eql({ verdict: 'unknown' });
    });
  });
});
