import { applyMove, createGame, parseMove } from '@napoleon-solitaire/engine';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { finish } from '../bench/self-play.ts';
import { review } from '../src/index.ts';
import { startWithPurpose } from '../src/review/better-move.ts';
import { measureLuck, rearrange } from '../src/review/luck.ts';
import { Budget } from '../src/support/budget.ts';
import { canBeWon, label, playAtRandom, randomSource, tangledGame, wins } from './support.ts';

const ENOUGH = { nodeLimit: 500_000 };
const hardGame = () => createGame({ variant: 'eighty-thieves', deal: 1, moves: 's s s' });

afterEach(() => vi.restoreAllMocks());

describe('review', () => {
  it('finds the losing move that a search of every legal move finds', async () => {
    const random = randomSource(3);
    const counts = { lostDeal: 0, lostByMove: 0, winnable: 0 };
    for (let trial = 0; trial < 200; trial++) {
      const game = tangledGame(random, { takeBack: trial % 4 === 0 });
      const { rules, position } = game;
      const after = (count) => createGame({ ...rules, position, moves: game.moves.slice(0, count) });
      playAtRandom(random, game, 12);
      if (canBeWon(after(0), 300) === undefined) continue;
      const { lastWinnable, firstLost, moves, code } = await review(game, ENOUGH);
      const name = `${label(after(0))} ${game.moves}`;
      expect(firstLost ?? game.moves.length + 1, name).toBe((lastWinnable ?? -1) + 1);
      if (moves) expect(wins(after(lastWinnable), moves), name).toBe(true);
      if (code) expect(canBeWon(after(firstLost), Infinity), name).toBe(false);
      counts[!moves ? 'lostDeal' : code ? 'lostByMove' : 'winnable']++;
    }
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(8);
  });

  it('says that a lost deal was lost from the start, and why', async () => {
    expect(await review(createGame({ deal: 2028, moves: 's s s' }))).toEqual({
      firstLost: 0,
      code: 'lost-king-twins',
      params: expect.objectContaining({ card: expect.stringMatching(/^K/) }),
      reason: expect.stringContaining('King'),
    });
  });

  it('answers for the game at the call, and has nothing against a game that is won', async () => {
    const game = createGame({ decks: 1, columns: 1, position: 'columns: KD; foundations: KC KS KH QD' });
    const answer = review(game);
    game.play('1-f');
    expect(await answer).toEqual({ lastWinnable: 0, moves: ['1-f'] });
    expect(await review(game)).toEqual({ lastWinnable: 1, moves: [] });
  });

  it('never takes a probe that ran out for a loss', async () => {
    expect(await review(hardGame(), { nodeLimit: 6000 })).toEqual({});
  });

  it('ends, with no limit, where more effort cannot help', async () => {
    const { rules, state } = createGame({ deal: 1 });
    const wide = { ...state, columns: [...state.columns, ...Array(20).fill({ cards: [], hidden: 0 })] };
    const record = { rules: { ...rules, columns: 32 }, startState: wide, state: wide, moves: [] };
    expect(await review(record, { timeLimit: Infinity })).toEqual({});
  });

  it.each([
    [undefined, 10_000],
    [{ timeLimit: 100 }, 100],
  ])('stops at the time limit, given %j, and reports progress', async (options, limit) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const onProgress = vi.fn();
    await review(hardGame(), { ...options, onProgress });
    expect(now).toBeGreaterThanOrEqual(limit);
    expect(now).toBeLessThan(limit + 30);
    expect(onProgress.mock.lastCall[0].nodes).toBeGreaterThan(0);
  });

  it('answers nothing when aborted, and refuses a bad option', async () => {
    expect(await review(createGame({ deal: 2028 }), { signal: AbortSignal.abort() })).toEqual({});
    await expect(review(hardGame(), { timeLimit: -1 })).rejects.toMatchObject({ code: 'bad-value' });
    await expect(review(hardGame(), { time: 1 })).rejects.toMatchObject({ code: 'unknown-option' });
  });
});

describe('the better move', () => {
  it('is not a shuffle where a move with a purpose wins too', () => {
    const position = 'columns: KS QH | KH; foundations: KC KD JS JH; waste: QS';
    const game = createGame({ decks: 1, columns: 2, position });
    const line = '1-2 w-f 1-f 2-f 2-f'.split(' ').map(parseMove);
    const better = finish(startWithPurpose(game.rules, game.state, line, 100, new Budget(ENOUGH)));
    expect(better[0].to).toBe('f');
    expect(
      better.reduce((state, move) => applyMove(game.rules, state, move), game.state).foundations,
    ).toEqual([13, 13, 13, 13]);
  });
});

describe('luck', () => {
  const rules = { variant: 'forty-thieves', decks: 1, columns: 1, spaces: 'king', takeBack: false };

  it('is the same for the same limit on positions, and counts against a move that loses more often', async () => {
    // The draw buries the Nine, which the other move banks.
    const spoiled = createGame({
      ...rules,
      position: 'columns: -; foundations: KC KD 8H KS; waste: 9H; stock: KH TH JH QH',
      moves: 's',
    });
    const answer = await review(spoiled, ENOUGH);
    expect(answer).toMatchObject({ lastWinnable: 0, firstLost: 1, luck: { tried: 20 } });
    expect(answer.luck.played).toBeLessThan(answer.luck.better);
    expect(await review(spoiled, ENOUGH)).toEqual(answer);
  });

  it('is absent when every card had been seen', async () => {
    const position = 'columns: QH | KH; foundations: KC KD TH KS; waste: JH';
    const { rules, state } = createGame({ decks: 1, columns: 2, position });
    const moves = ['w-1', 'w-f'].map(parseMove);
    expect(finish(measureLuck(rules, state, false, moves, new Budget(ENOUGH)))).toBeUndefined();
  });

  it('is absent when the rearrangements are not decided', () => {
    const { rules, state } = hardGame();
    expect(
      finish(measureLuck(rules, state, false, ['s', 's'], new Budget({ nodeLimit: 3000 }))),
    ).toBeUndefined();
  });

  it('rearranges just the cards that were unseen', () => {
    const { state } = createGame({ variant: 'little-napoleon', deal: 1, moves: 's s' });
    const seen = ({ columns, waste }) => [
      waste,
      columns.map(({ cards, hidden }) => [hidden, cards.slice(hidden)]),
    ];
    const all = ({ columns, stock }) => [...columns.flatMap(({ cards }) => cards), ...stock].sort();
    const [one, other] = [1, 2].map((seed) => rearrange(state, false, seed));
    expect([seen(one), all(one)]).toEqual([seen(state), all(state)]);
    expect(one.stock).not.toEqual(other.stock);
    expect(one.columns).not.toEqual(other.columns);
    expect(rearrange(state, true, 1).stock).toEqual(state.stock);
  });
});
