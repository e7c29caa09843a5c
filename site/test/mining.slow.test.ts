import { createGame } from 'napoleon-solitaire/engine';
import { expect, test } from 'vitest';
import { explain } from '../src/lib/puzzles/explain.ts';
import { findPuzzles } from '../src/lib/puzzles/find.ts';

test('mining finds puzzles that are won by their lines, and the same ones every time', async () => {
  const variant = 'napoleons-shoulder';
  const mine = async () => (await Promise.all([2, 4, 5].map((deal) => findPuzzles(variant, deal)))).flat();
  const puzzles = await mine();
  expect(puzzles).not.toEqual([]);
  for (const { deal, moves, plan, finish } of puzzles) {
    expect(createGame({ variant, deal, moves: `${moves} ${plan} ${finish}` }).status).toBe('won');
  }
  expect(await mine()).toEqual(puzzles);
  const explained = await Promise.all(puzzles.map((puzzle) => explain(variant, puzzle)));
  expect(explained.map(({ why }) => why).join(' ')).toContain('should have');
});
