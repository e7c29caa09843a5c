import { expect, it } from 'vitest';
import { ending, openTable } from './core/table.ts';

/** The standard score after each move. */
function pointsOf(attributes, moves) {
  const table = openTable(attributes);
  return moves.split(' ').map((move) => (table.play(move), table.core.session.scores.standard));
}

it('gives the standard points for each kind of move, and takes them back at an undo', () => {
  const attributes = { ...ending('columns: #KH JH | -; waste: QH; stock: -'), takeBack: true, spaces: 'any' };
  expect(pointsOf(attributes, 'w-2 1-f 2-f fQH-1 1-2')).toEqual([5, 20, 30, 15, 15]);
  const table = openTable(attributes);
  table.play('w-2 1-f');
  table.commands.undo();
  expect(table.core.session.scores.standard).toBe(5);
});

it.each([
  [1, [20, 20, 0, 0, 0, 0, 0, 0]],
  [3, [20, 20, 20, 20, 20, 20, 0, 0]],
])('charges for passes when %i are drawn, and never goes below nothing', (draw, points) => {
  const attributes = { ...ending('columns: QH JH; stock: KH'), draw, passes: 'unlimited' };
  expect(pointsOf(attributes, '1-f 1-f s s s s s s s').slice(1)).toEqual(points);
});

it.each([
  ['klondike', '', { cards: 0, vegas: -52 }],
  ['napoleons-shoulder', 's 11-f', { cards: 1, vegas: -99 }],
])('counts cards and the Vegas stake in %s', (variant, moves, scores) => {
  expect(openTable({ variant, deal: 1, moves }).core.session.scores).toMatchObject(scores);
});
