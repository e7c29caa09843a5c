import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { LOST_GAMES, readLostGames } from '../bench/review.ts';
import { review } from '../src/index.ts';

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
  for (const game of readLostGames(LOST_GAMES).filter((_, index) => index % 7 === 0)) {
    const { firstLost = Infinity } = await reviewOf(game, 4000);
    const { lastWinnable = -1 } = await reviewOf(game, 15_000);
    expect(lastWinnable, `${game.variant} ${game.deal}`).toBeLessThan(firstLost);
    if (firstLost < Infinity) proofs++;
  }
  expect(proofs).toBeGreaterThan(3);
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
