import { createGame } from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { PackedPosition } from '../src/position/packed-position.ts';
import { allowsLooseGame, LooseMoves } from '../src/proofs/loose-game.ts';
import { LooseJudge } from '../src/proofs/loose-judge.ts';
import { auditProofs, losesOpenStockGame, runsOut, settingsToAudit } from './easier-games.ts';
import { label, pick, playAtRandom, randomSource, tangledGame } from './support.ts';

describe('the easier games, against a search of every legal move', () => {
  it.each(settingsToAudit)('lose only lost positions under %s', (name, overrides, atWork) => {
    const counts = auditProofs(name.length, overrides, 100, 300);
    expect(counts.winnable).toBeGreaterThan(10);
    for (const proof of atWork) expect(counts[proof], proof).toBeGreaterThan(2);
  });
});

describe('the judge of the loose game', () => {
  it('agrees with a fresh search, whatever it was asked before and whether or not it had finished', () => {
    const random = randomSource(7);
    const counts = { true: 0, false: 0 };
    for (let trial = 0; trial < 80; trial++) {
      const game = tangledGame(random);
      if (!allowsLooseGame(game.rules, game.state)) continue;
      const judge = new LooseJudge(game.rules, game.state);
      for (let question = 0; question < 8; question++) {
        const { rules, state } = playAtRandom(random, game, 1);
        judge.ask(new PackedPosition(rules, state));
        for (let steps = pick(random, [1, 4, 500]); judge.isBusy && steps--;) judge.advance();
        if (judge.isBusy) continue;
        expect(judge.hasFoundLoss, label(game)).toBe(runsOut(game, { generator: LooseMoves }));
        counts[judge.hasFoundLoss]++;
      }
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThan(50);
  });
});

describe('the open-stock game', () => {
  it('shows that a deal of Klondike is lost, where the loose game has too many positions', () => {
    const game = createGame({ variant: 'klondike', deal: 10_029 });
    expect(losesOpenStockGame(game, 3000)).toBe(true);
    expect(runsOut(game, { generator: LooseMoves }, 3000)).toBe(false);
  });
});
