import { createGame, isWon, variants } from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { finish } from '../bench/self-play.ts';
import { Effort } from '../src/hints/effort.ts';
import { plan } from '../src/hints/plan.ts';
import { playerFor } from '../src/hints/player.ts';
import { blankCount, seenPart } from '../src/hints/seen.ts';
import { suggest } from '../src/index.ts';
import {
  bankSafely,
  endlessShuffles,
  followHints,
  freshSuggest,
  withUnseenShuffled,
} from './hint-support.ts';
import { canBeWon, label, pick, randomRules, randomSource, smallGame } from './support.ts';

const gameAt = (position, rules) =>
  createGame({
    variant: 'little-napoleon',
    decks: 1,
    columns: position.split('|').length,
    position,
    ...rules,
  });

describe('suggest', () => {
  it('gives the same answer however the unseen cards lie, and whatever it was asked before', async () => {
    const random = randomSource(3);
    const games = [
      ...variants.slice(0, 8).map(({ id }) => createGame({ variant: id, deal: 3 })),
      ...Array.from({ length: 8 }, () =>
        createGame({ ...randomRules(random), decks: 1 + random(2), deal: 3 }),
      ),
    ];
    const other = await freshSuggest();
    for (const game of games) {
      for (let hint; game.moveCount < 50 && (hint = await suggest(game));) {
        if (!random(5)) expect(await other(withUnseenShuffled(random, game)), label(game)).toEqual(hint);
        if (!random(20)) game.undo();
        else game.play(random(6) ? hint.move : pick(random, game.legalMoves));
      }
    }
  });

  it('wins an ending in which nothing is unseen, where the best-looking move loses', async () => {
    const game = createGame({
      decks: 2,
      columns: 3,
      depth: 1,
      build: 'alternate',
      runs: 'none',
      spaces: 'king',
      draw: 1,
      passes: 2,
      takeBack: false,
      position:
        'columns: KS QC KC TC JC TS | QC QS | JS 9S; foundations: JC 9C KS 8S KH KH KD JD; waste: KC KD QD; stock: -',
    });
    await followHints(game);
    expect(game.status).toBe('won');
  });

  it('wins every small ending that can be won, once nothing is unseen', async () => {
    const random = randomSource(7);
    let winnable = 0;
    for (let trial = 0; trial < 400; trial++) {
      const game = smallGame(random, 8 + random(10), { columns: 2 + random(3), passes: 2 });
      while (game.state.pass === 1 && game.legalMoves.includes('s')) game.play('s');
      if (blankCount(seenPart(game.state, 1)) || !canBeWon(game, 2000)) continue;
      winnable++;
      const start = label(game);
      await followHints(game);
      expect(game.status, start).toBe('won');
    }
    expect(winnable).toBeGreaterThan(30);
  });

  it('keeps to its allowance of effort where the moves are endless', () => {
    const game = endlessShuffles();
    const effort = new Effort(50_000);
    expect(finish(plan(game.rules, game.state, 1, playerFor(game.rules), effort))).not.toEqual([]);
    expect(effort.spent / 50_000).toBeCloseTo(1, 0);
  });

  it.each([
    ['off', () => {}],
    ['on', bankSafely],
  ])('never goes round in a circle, with auto-banking %s', async (name, autoBank) => {
    const random = randomSource(name.length);
    let won = 0;
    for (let trial = 0; trial < 120; trial++) {
      const game = smallGame(random, 10 + random(16), { columns: 2 + random(4) });
      await followHints(game, () => autoBank(game));
      if (isWon(game.state)) won++;
    }
    expect(won).toBeGreaterThan(40);
  });

  it('comes to an end after the player has gone another way', async () => {
    const random = randomSource(4);
    for (let trial = 0; trial < 120; trial++) {
      const game = smallGame(random, 10 + random(16), { columns: 2 + random(4) });
      for (let step = random(30); step && game.legalMoves.length; step--)
        game.play(pick(random, game.legalMoves));
      for (let hint; game.moveCount < 1000 && (hint = await suggest(game)); bankSafely(game))
        game.play(hint.move);
      expect(game.moveCount, label(game)).toBeLessThan(1000);
    }
  });

  it('still advises a move that the player has made and taken back thousands of times', async () => {
    const position = 'columns: KH 9H QS JH | QH | KS | TH 8H; foundations: KC KD JS 7H';
    const moves = Array(4000).fill(['1-2', '2-1']).flat();
    const game = gameAt(position, { moves, takeBack: false, spaces: 'waste' });
    await followHints(game);
    expect(game.status).toBe('won');
  });

  it('gives up when moves are left but none leads anywhere, and when the game is won', async () => {
    const game = gameAt('columns: 9H TH KH QH JS | JH KS QS; foundations: KC KD 9S 8H; waste: TS', {
      takeBack: false,
      passes: 'unlimited',
      spaces: 'waste',
    });
    await followHints(game);
    expect(game.status).toBe('playing');
    expect(await suggest(gameAt('columns: - | -; foundations: KC KD KS KH'))).toBeUndefined();
  });
});

describe('the options of suggest', () => {
  const game = () => createGame({ variant: 'little-napoleon', deal: 9 });

  it('answers undefined when the signal is already aborted', async () => {
    expect(await suggest(game(), { signal: AbortSignal.abort() })).toBeUndefined();
  });

  it('stops at the next pause after an abort, which changes no later hint', async () => {
    const hard = endlessShuffles();
    let looks = 0;
    const signal = {
      get aborted() {
        return ++looks >= 10;
      },
    };
    expect(await suggest(hard, { signal })).toBeUndefined();
    expect(looks).toBe(10);
    const hint = await suggest(hard);
    expect(hint).toBeDefined();
    expect(hint).toEqual(await (await freshSuggest())(hard));
  });

  it('takes null and undefined for the default', async () => {
    const hint = await suggest(game());
    for (const options of [null, {}, { signal: null }, { signal: undefined }])
      expect(await suggest(game(), options)).toEqual(hint);
  });

  it.each([
    [{ signal: 'stop' }, 'bad-value', /AbortSignal/],
    [{ timeLimit: 5 }, 'unknown-option', /timeLimit.*signal/],
    [5, 'unknown-option', /signal/],
  ])('rejects %j', async (options, code, message) => {
    const error = await suggest(game(), options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TypeError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
