import { expect } from '@open-wc/testing';
import { at, open, until } from './table.ts';

const boxOf = (node) => node.getBoundingClientRect();

describe('what an author adds', () => {
  for (const attributes of [
    'deal="43" omit="stock waste foundations" column-numbers moves="{A caption of several words, which wraps on a phone.}"',
    'deal="1" variant="klondike-draw-3" omit="foundations" moves="s"',
    'deal="1" variant="little-napoleon" omit="stock, waste"',
  ]) {
    it(`makes a diagram just as tall as its cards, at any width: ${attributes}`, async () => {
      for (const width of [1100, 860, 700, 340]) {
        const table = await open(`mode="view" style="width: ${width}px" ${attributes}`);
        const lowest = Math.max(...table.all('[part~=card]').map((card) => boxOf(card).bottom));
        // A margin of 10px, and what is lost by rounding the cards down to whole pixels.
        expect(boxOf(table.felt).bottom - lowest, `at ${width}px`).to.be.within(8, 16);
      }
    });
  }

  it('centres a diagram in a height that it does not need', async () => {
    const table = await open(
      'mode="view" deal="43" omit="stock waste foundations" style="width: 340px; height: 360px"',
    );
    const [felt, cards] = [boxOf(table.felt), table.all('[part~=card]').map(boxOf)];
    const above = Math.min(...cards.map(({ top }) => top)) - felt.top;
    // The columns spread a little into the room below them.
    expect(above - (felt.bottom - Math.max(...cards.map(({ bottom }) => bottom)))).to.be.within(0, 20);
  });

  it('moves a highlight with its card, and drops an arrow once the position has changed', async () => {
    const table = await open(`marks="7H 1-2" ${at('columns: KD 7H | 8S')}`);
    await until(() => table.all('[part=mark]').length === 2);
    table.element.play('1-2');
    await table.settle();
    const [mark, ...others] = table.all('[part=mark]');
    expect(others).to.eql([]);
    for (const side of ['left', 'top', 'width', 'height'])
      expect(boxOf(mark)[side]).to.be.closeTo(boxOf(table.node('7H'))[side], 1);
  });

  it('keeps the list of a replay clear of the cards, with the current move in view', async () => {
    for (const width of [1000, 360]) {
      const moves = `${'s '.repeat(300)}{Here} ${'s '.repeat(100)}`;
      const table = await open(
        `mode="replay" variant="klondike" deal="1" style="width: ${width}px" moves="${moves}"`,
      );
      await until(() => table.find('[part=next-comment]'));
      table.find('[part=next-comment]').click();
      await table.settle();
      const [felt, list, comment] = ['table', 'move-list', 'comment'].map((part) =>
        boxOf(table.find(`[part=${part}]`)),
      );
      expect(list.left >= felt.right || list.top >= felt.bottom).to.equal(true);
      expect([table.game.moveCount, table.find('[part=scrubber]').value]).to.eql([300, '300']);
      expect(comment.top).to.be.within(list.top, list.bottom - comment.height);
    }
  });
});
