import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '@napoleon-solitaire/engine';
import { beforeAll, describe, expect, it } from 'vitest';
import { carelessGame, MAIN_GAMES } from '../bench/careless.ts';
import { unseenCards } from '../src/hints/seen.ts';
import { chance, review } from '../src/index.ts';

const careless = (variant, deal) => ({ variant, deal, moves: carelessGame(variant, deal).moves });

/** The review, with its line checked. */
async function reviewOf(options, nodeLimit) {
  const game = createGame(options);
  const answer = await review(game, { nodeLimit });
  if (answer.moves) {
    const moves = [...game.moves.slice(0, answer.lastWinnable), ...answer.moves];
    expect(createGame({ ...options, moves }).status).toBe('won');
  }
  return answer;
}

it('never has a game lost before a win that a longer review finds', async () => {
  let proofs = 0;
  for (const game of MAIN_GAMES.flatMap((variant) =>
    [2004, 2008, 2012, 2013].map((deal) => careless(variant, deal)),
  )) {
    const { firstLost = Infinity } = await reviewOf(game, 4000);
    const { lastWinnable = -1 } = await reviewOf(game, 15_000);
    expect(lastWinnable, `${game.variant} ${game.deal}`).toBeLessThan(firstLost);
    if (firstLost < Infinity) proofs++;
  }
  expect(proofs).toBeGreaterThan(3);
});

describe.each([
  ['napoleons-shoulder', 2012],
  ['little-napoleon', 2024],
])('the review of a careless game of %s', (variant, deal) => {
  const options = careless(variant, deal);
  const after = (moves) => createGame({ variant, deal, moves });
  let answer;
  beforeAll(async () => {
    answer = await reviewOf(options, 600_000);
  }, 300_000);

  it('names one move, and has the chance at every move', async () => {
    expect(answer.turningPoint.at).toBe(answer.lastWinnable);
    expect(answer.chances).toHaveLength(options.moves.length + 1);
    for (const at of [0, 50, 100])
      expect(answer.chances[at]).toBe(await chance(after(options.moves.slice(0, at))));
  });

  it('has a few mistakes, the costliest first, each with a plan that can be played', () => {
    const costs = answer.mistakes.map(({ cost }) => cost);
    expect([1, 2, 3]).toContain(costs.length);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    for (const { at, better } of answer.mistakes)
      expect(after([...options.moves.slice(0, at), ...better]).moveCount).toBeGreaterThan(at);
  });

  it('blames luck only for a card that has just been shown, and after which the chance fell', () => {
    expect(answer.badLuck.length).toBeGreaterThan(0);
    for (const { at, card } of answer.badLuck) {
      const [before, shown] = [at, at + 1].map((count) => after(options.moves.slice(0, count)).state);
      expect(unseenCards(before, false).filter((other) => other === card).length).toBe(
        unseenCards(shown, false).filter((other) => other === card).length + 1,
      );
      expect(answer.chances[at + 1]).toBeLessThan(answer.chances[at]);
    }
  });
});

const folder = process.env.CASES_DIR;

describe.skipIf(!folder)('games that a plain halving misjudges (set CASES_DIR)', () => {
  it.each([
    ['go-back-4', 106, 108, 150_000],
    ['go-back-31', 54, Infinity, 400_000],
    ['undecided', 46, Infinity, 150_000],
  ])('%s can be won after %d moves', async (name, winnable, lost, nodeLimit) => {
    const options = JSON.parse(readFileSync(join(folder, 'positions.json'), 'utf8'))[name];
    const { lastWinnable, firstLost = Infinity } = await reviewOf(options, nodeLimit);
    expect(lastWinnable).toBeGreaterThanOrEqual(winnable);
    expect(firstLost).toBeLessThanOrEqual(lost);
  });
});
