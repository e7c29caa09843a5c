import { expect } from '@open-wc/testing';
import { at, ending, open, openMoving, replacing, until } from './table.ts';

const little = (position, more = '') => open(`variant="little-napoleon" ${more} ${at(position)}`);

describe('dragging', () => {
  it('moves a card or a run', async () => {
    const table = await little('columns: 8H 7H | 9C | 6S');
    await table.drag('8H', '9C');
    await table.drag('6S', '7H');
    expect(table.moves).to.equal('1-2x2 3-2');
  });

  it('drops on the pile overlapped most, unless one that takes the card is nearly level with it', async () => {
    const table = await open(at('columns: 7H | 8C | 8S | KD'));
    const pitch = (table.point('KD').clientX - table.point('8S').clientX) / table.node('KD').offsetWidth;
    for (const [target, share, move] of [
      ['8C', 0.4, '1-2'],
      ['8C', 0.6, '1-3'],
      ['KD', -0.48, '1-3'],
    ]) {
      await table.drag('7H', target, share * pitch);
      expect(table.moves).to.equal(move);
      await table.press('undo');
    }
  });

  it('is refused by the card that it covers, though it touches one that would take it', async () => {
    const table = await open(at('columns: 7H | 8C | 8S | KD'));
    await table.drag('7H', 'KD', -0.58);
    expect([table.moves, table.message]).to.eql([
      '',
      'A card goes on one that is a rank higher, so the 7 of hearts cannot go on the King of diamonds.',
    ]);
  });

  it('sends a drop on any foundation to the right one', async () => {
    const table = await open(`auto-bank="off" ${at('columns: AD')}`);
    await table.drag('AD', 'f1');
    expect(table.node('AD').dataset.in).to.equal('f7');
  });

  it('puts a refused card back, and gives the rule', async () => {
    const table = await open(at('columns: 2C KH | -'));
    const home = table.point('KH');
    await table.drag('KH', '2');
    expect([table.moves, table.point('KH')]).to.eql(['', home]);
    expect([table.message, table.announced]).to.eql(
      Array(2).fill('Only the top card of the waste may fill a space.'),
    );
  });

  it('plays a run card by card where it must, as one gesture', async () => {
    const table = await open(at('columns: 8H 7S | 9C | 8D'));
    await table.drag('8H', '9C');
    expect(table.moves).to.equal('1-3 1-2 3-2');
    await table.press('undo');
    expect(table.moves).to.equal('');
  });

  it('says why when a run cannot go card by card', async () => {
    const table = await open(at('columns: 8H 7S | 9C | -'));
    await table.drag('8H', '9C');
    expect(table.message).to.contain('one at a time');
  });

  for (const [how, gesture] of [
    ['dragged', (table) => table.drag('8H', '9C')],
    ['tapped', (table) => table.click('8H')],
  ]) {
    it(`shows the single moves of a ${how} run one after another`, async () => {
      const table = await openMoving(at('columns: 8H 7S | 9C | 8D'));
      const columnOf = (card) =>
        ['1', '2', '3'].find((pile) => Math.abs(table.point(pile).clientX - table.point(card).clientX) < 1);
      await table.settle();
      await gesture(table);
      const flights = table.all('.card').flatMap((card) => card.getAnimations());
      const landings = new Set(flights.map(({ effect }) => effect.getComputedTiming().endTime));
      const seen = [...landings]
        .sort((a, b) => a - b)
        .map((time) => {
          for (const flight of flights) flight.currentTime = time;
          return `${columnOf('8H')}${columnOf('7S')}`;
        });
      expect(seen).to.eql([...(how === 'dragged' ? ['11'] : []), '13', '23', '22']);
    });
  }

  it('shows where a held card can go', async () => {
    const table = await open(at('columns: 2H | 3C | 9S | 3D; foundations: AH'));
    await table.pointer('down', table.point('2H'));
    expect(table.marked).to.eql(['f5', '2', '4']);
  });

  it('ends when the pointer is cancelled, and ignores a second finger', async () => {
    const table = await open(at('columns: 7H | 8C'));
    const [home, host] = [table.point('7H'), table.point('8C')];
    await table.lift('7H', host);
    for (const type of ['down', 'move', 'up'])
      await table.pointer(type, table.point('s'), { pointerId: 8, isPrimary: false });
    expect(table.point('7H').clientX).to.be.closeTo(host.clientX, 1);
    await table.pointer('cancel', host);
    await table.pointer('up', host);
    expect([table.moves, table.point('7H')]).to.eql(['', home]);
  });

  it('lets go when the position changes under it', async () => {
    const table = await open(at('columns: 8C | KD; waste: 7H; stock: ... 7S'));
    await table.lift('7H', table.point('8C'));
    table.element.play('s');
    await table.pointer('up', table.point('8C'));
    expect([table.moves, table.all('[data-carried]')]).to.eql(['s', []]);
  });
});

describe('tapping', () => {
  it('sends a card to its only place, taking all spaces for one', async () => {
    const table = await little('columns: 2C 7H | 8S | KS; waste: 5D');
    await table.click('7H');
    const spaces = await little('columns: - | KS | -; waste: 5D');
    await spaces.click('5D');
    expect([table.moves, spaces.moves]).to.eql(['1-2', 'w-1']);
  });

  it('marks a real choice, and lets a second tap make it', async () => {
    const table = await open(at('columns: 7H | 8S | 8D'));
    await table.click('7H');
    expect([table.moves, table.marked]).to.eql(['', ['2', '3']]);
    await table.click('8D');
    expect([table.moves, table.marked]).to.eql(['1-3', []]);
  });

  it('takes the best place at a second tap: a foundation, or else the same suit', async () => {
    for (const [foundations, move] of [
      ['6H', '1-f'],
      ['-', '1-3'],
    ]) {
      const table = await open(at(`columns: 7H | 8S | 8H; foundations: ${foundations}`));
      await table.click('7H');
      await table.click('7H');
      expect(table.moves).to.equal(move);
    }
  });

  const NOT_READY = 'Foundations climb in suit from the Ace, and none is ready for the 7 of hearts.';
  for (const [places, columns, otherwise] of [
    ['no place', '2C 7H | KS', ['', NOT_READY]],
    ['one place', '#2C 7H | 8S', ['1-2', '']],
    ['two places', '2C 7H | 8S | 8H', ['', NOT_READY]],
  ]) {
    it(`banks at a double-click if it can, and undoes nothing, for a card with ${places} in the columns`, async () => {
      const outcomes = [];
      for (const foundations of ['6H', '-']) {
        const table = await open(`auto-bank="off" ${at(`columns: ${columns}; foundations: ${foundations}`)}`);
        // The foot of the card, where there is bare felt once it has left.
        const { left, bottom } = table.node('7H').getBoundingClientRect();
        for (const clicks of [1, 2])
          await table.click('7H', clicks, { clientX: left + 9, clientY: bottom - 4 });
        outcomes.push(table.moves, table.message);
        expect(table.heard('undo')).to.eql([]);
      }
      expect(outcomes).to.eql(['1-f', '', ...otherwise]);
    });
  }

  it('never moves the card beneath at a double-click, but does at a new click', async () => {
    const table = await open(`auto-bank="off" ${at('columns: KD; waste: 2H AH')}`);
    const point = table.point('AH');
    await table.click('AH', 1, point);
    await table.click('AH', 2, point);
    expect(table.moves).to.equal('w-f');
    await table.click('2H', 1, point);
    expect(table.moves).to.equal('w-f w-f');
  });

  it('ignores the end of a double-click that began on the page around', async () => {
    const table = await open('deal="1"');
    await table.click('s', 2);
    expect(table.moves).to.equal('');
  });

  it('draws at each of several quick clicks, also while cards are in flight', async () => {
    const table = await open('deal="1" auto-bank="off"');
    table.element.speed = 'slow';
    for (const clicks of [1, 2, 3, 4]) await table.click('s', clicks);
    expect([table.moves, table.text('[part=stock-count]')]).to.eql(['s s s s', '52']);
  });

  it('plays the card that has just been drawn, though it has not landed', async () => {
    const table = await open(at('columns: 8C | 3S; waste: 2D; stock: ... 7H'));
    table.element.speed = 'slow';
    const waste = table.point('w');
    await table.click('s');
    await table.click('w', 1, waste);
    expect(table.moves).to.equal('s w-1');
  });

  it('only marks the places of a card that is held, or tapped on a foundation', async () => {
    const table = await little('columns: 9S | 5H | 2C; foundations: 4H AD');
    await table.pointer('down', table.point('5H'));
    await replacing(Event.prototype, 'timeStamp', performance.now() + 5000, () =>
      table.pointer('up', table.point('5H')),
    );
    expect([table.moves, table.marked]).to.eql(['', ['f5']]);
    await table.keys('Escape');
    await table.click('AD');
    expect([table.moves, table.marked]).to.eql(['', ['3']]);
  });

  it('does not play the card beneath one that is still waiting to be banked', async () => {
    const table = await openMoving(at('columns: 9C | KD; waste: 8D; stock: ... AH'));
    const waste = table.point('w');
    await table.click('s');
    for (const animation of table.node('AH').getAnimations()) animation.currentTime = 0;
    table
      .node('AH')
      .dispatchEvent(
        new PointerEvent('pointerdown', { ...waste, bubbles: true, pointerId: 7, isPrimary: true }),
      );
    await table.pointer('up', waste);
    expect(table.moves).to.equal('s w-f');
  });

  it("takes a press on a covered card's centre for that card from a screen reader, but not from a finger", async () => {
    for (const [pointerType, move] of [
      ['mouse', '1-2x2'],
      ['touch', '1-3'],
    ]) {
      const table = await little('columns: 8H 7H | 9C | 8S');
      const { left, top, width, height } = table.node('8H').getBoundingClientRect();
      const centre = { clientX: left + width / 2, clientY: top + height / 2, pointerType };
      table
        .node('8H')
        .dispatchEvent(
          new PointerEvent('pointerdown', { ...centre, bubbles: true, pointerId: 7, isPrimary: true }),
        );
      await table.pointer('up', centre);
      expect(table.moves).to.equal(move);
    }
  });

  it('says why a card cannot move', async () => {
    const table = await open(at('columns: 2C KH | -'));
    await table.click('KH');
    expect(table.message).to.equal(
      'The King of hearts has nowhere to go. Only the top card of the waste may fill a space.',
    );
  });

  it("takes a screen reader's click, which has no pointer, even straight after a drag", async () => {
    const table = await little('columns: 8H 7H | 9C | 6H');
    await table.drag('6H', '7H');
    table.node('8H').click();
    await table.settle();
    // As Firefox sends it.
    table.node('s').dispatchEvent(new PointerEvent('click', { bubbles: true, detail: 1, pointerType: '' }));
    expect(table.moves).to.equal('3-1 1-2x3 s');
  });

  it('plays each tap once, though their clicks all come afterwards', async () => {
    const table = await open('deal="1" auto-bank="off"');
    for (const type of ['down', 'up', 'down', 'up']) await table.pointer(type, table.point('s'));
    for (const detail of [1, 1]) {
      table
        .node('s')
        .dispatchEvent(new PointerEvent('click', { bubbles: true, detail, pointerType: 'touch' }));
      await table.settle();
    }
    expect(table.moves).to.equal('s s');
  });
});

describe('less drudgery', () => {
  it('banks safe cards after a gesture, and undoes them with it', async () => {
    const table = await open(at('columns: AS 7H | 8S | 3C; foundations: 2C'));
    await table.click('7H');
    expect(table.moves).to.equal('1-2 1-f');
    await table.press('undo');
    expect(table.moves).to.equal('');
  });

  it('leaves a card that was taken back until the player banks it', async () => {
    const table = await little('columns: 2C; foundations: AH; stock: ... 9D');
    await table.drag('AH', '2C');
    await table.click('s');
    expect(table.moves).to.equal('fAH-1 s');
  });

  it('offers to finish only when that will win', async () => {
    const table = await open(`auto-bank="off" ${ending('columns: JH QH | KH; stock: -')}`);
    expect(table.find('[part=finish]')).to.equal(null);
    await table.click('QH');
    await table.press('finish');
    expect([table.game.status, table.find('[part=finish]')]).to.eql(['won', null]);
    expect(table.message).to.contain('You won!');
  });

  it('offers no take-back once the game is won', async () => {
    const table = await open(`take-back spaces="any" ${ending('columns: KH QH JH; stock: -')}`);
    await table.click('JH');
    await table.drag('KC', '1');
    await table.keys('ArrowDown', 'ArrowUp', 'Enter');
    expect(table.moves).to.equal('1-f 1-f 1-f');
  });

  it('declares a win only when the last card has landed', async () => {
    const table = await openMoving(`auto-bank="off" ${ending('columns: KH QH JH; stock: -')}`);
    await table.press('finish');
    const flights = table.node('KH').getAnimations();
    for (const flight of flights) flight.pause();
    await until(() => !table.node('QH').getAnimations().length);
    await table.settle();
    expect([table.game.status, table.message]).to.eql(['won', '']);
    for (const flight of flights) flight.finish();
    await until(() => table.message.includes('You won!'));
  });

  it('plays a card, or a run, from a spread column', async () => {
    const table = await little('columns: #2C 8H 7H | 9C | 8S');
    for (const [card, move] of [
      ['8 of hearts', '1-2x2'],
      ['7 of hearts', '1-3'],
    ]) {
      await table.keys('1', 's');
      await table.dialog();
      expect(table.all('dialog li button')).to.have.length(2);
      table.find(`dialog [aria-label="${card}"]`).click();
      expect([table.moves, table.find('dialog').open]).to.eql([move, false]);
      await table.press('undo');
    }
  });

  it('spreads the waste', async () => {
    const table = await open(at('columns: KD; waste: 2C 3C 4C 5C'));
    await table.press('spread');
    await table.dialog();
    expect(table.all('dialog [role=img]').map(({ ariaLabel }) => ariaLabel[0])).to.eql(['5', '4', '3', '2']);
  });
});

describe('motion', () => {
  /** How long each animation lasts that a draw starts. */
  async function durations(speed, reduced = false) {
    const table = await openMoving('deal="1"', speed, reduced);
    const started = new Set();
    const record = (_, { duration }) => started.add(duration);
    await replacing(Element.prototype, 'animate', record, () => table.click('s'));
    return [...started];
  }

  it('follows the speed', async () => expect(await durations('slow')).to.eql([420]));

  it('can be turned off', async () => expect(await durations('instant')).to.eql([]));

  it('stops under reduced motion', async () => {
    expect(await durations('slow', true)).to.eql([]);
  });
});
