import { createGame } from '@napoleon-solitaire/engine';
import { expect, it } from 'vitest';
import { solve, suggest } from '../src/index.ts';
import { LooseMoves } from '../src/proofs/loose-game.ts';
import {
  auditProofs,
  losesOpenStockGame,
  losesSkeletonGame,
  runsOut,
  settingsToAudit,
} from './easier-games.ts';
import { label, playAtRandom, randomSource } from './support.ts';

it.each(settingsToAudit)('the easier games lose only lost positions under %s', (name, overrides, atWork) => {
  const counts = auditProofs(100 + name.length, overrides, 800, 600);
  expect(counts.winnable).toBeGreaterThan(50);
  for (const proof of atWork) expect(counts[proof], proof).toBeGreaterThan(15);
});

// Too large for a search of every move. But a win shows that every position along it can be won.
it.each([
  'napoleons-shoulder',
  'little-napoleon',
  'josephine',
  'diplomat',
  'indian',
  'klondike',
  'klondike-draw-3',
])('no easier game loses a position on the way to a win of %s', async (variant) => {
  const random = randomSource(variant.length);
  let checked = 0;
  for (let deal = 5001; deal <= 5012; deal++) {
    const game = playAtRandom(random, createGame({ variant, deal }), 40);
    const { moves = [] } = await solve(game, { nodeLimit: 10_000 });
    for (const move of moves) {
      game.play(move);
      if (random(12)) continue;
      const lost =
        losesSkeletonGame(game) ||
        losesOpenStockGame(game, 300) ||
        runsOut(game, { generator: LooseMoves, prunes: true }, 300);
      expect(lost, label(game)).toBe(false);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(30);
});

it.each([7, 16, 17])('the King lock names no King that the hints go on to bank, in deal %i', async (deal) => {
  const game = createGame({ deal });
  const named = [];
  for (let hint; (hint = await suggest(game)); game.play(hint.move)) {
    const { code, params } = await solve(game, { nodeLimit: 0 });
    expect(code).toMatch(/^lost-king-/);
    const { card, column } = params;
    if (code === 'lost-king-lock')
      named.push({ card, column, at: game.state.columns[column - 1].cards.lastIndexOf(card) });
  }
  expect(named.length).toBeGreaterThan(0);
  for (const { card, column, at } of named) expect(game.state.columns[column - 1].cards[at]).toBe(card);
});
