import { createGame } from '@napoleon-solitaire/engine';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { review } from '../src/index.ts';
import { conductReview } from '../src/review/conduct.ts';
import { runJob } from '../src/review/jobs.ts';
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
      const { lastWinnable, firstLost, moves, code, turningPoint, better } = await review(game, ENOUGH);
      const name = `${label(after(0))} ${game.moves}`;
      expect(firstLost ?? game.moves.length + 1, name).toBe((lastWinnable ?? -1) + 1);
      if (moves) expect(wins(after(lastWinnable), moves), name).toBe(true);
      if (code) expect(canBeWon(after(firstLost), Infinity), name).toBe(false);
      expect(turningPoint, name).toEqual(moves && code ? { at: lastWinnable, proved: true } : undefined);
      if (turningPoint) expect(moves.slice(0, Math.max(1, better.length)), name).toEqual(better);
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
      chances: [0, 0, 0, 0],
      mistakes: [],
      badLuck: [],
    });
  });

  it('answers for the game at the call, and has nothing against a game that is won', async () => {
    const game = createGame({ decks: 1, columns: 1, position: 'columns: KD; foundations: KC KS KH QD' });
    const answer = review(game);
    game.play('1-f');
    expect(await answer).toEqual({ lastWinnable: 0, moves: ['1-f'], mistakes: [] });
    expect(await review(game)).toEqual({ lastWinnable: 1, moves: [], mistakes: [] });
  });

  it('never takes a probe that ran out for a loss', async () => {
    expect(await review(hardGame(), { nodeLimit: 6000 })).toEqual({ mistakes: [] });
  });

  it('ends, with no limit, where more effort cannot help', async () => {
    const { rules, state } = createGame({ deal: 1 });
    const wide = { ...state, columns: [...state.columns, ...Array(20).fill({ cards: [], hidden: 0 })] };
    const record = { rules: { ...rules, columns: 32 }, startState: wide, state: wide, moves: [] };
    expect(await review(record, { timeLimit: Infinity })).toEqual({ mistakes: [] });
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

describe('a review that is shared among workers', () => {
  it('gives each of them work, and finds the same move', async () => {
    const random = randomSource(8);
    const workers = [1, 2, 3].map(() => vi.fn(runJob));
    let turningPoints = 0;
    for (let trial = 0; trial < 40; trial++) {
      const game = playAtRandom(random, tangledGame(random, { takeBack: false }), 12);
      const { turningPoint } = await review(game, ENOUGH);
      expect((await conductReview(game, ENOUGH, workers)).turningPoint, label(game)).toEqual(turningPoint);
      if (turningPoint) turningPoints++;
    }
    expect(turningPoints).toBeGreaterThan(3);
    for (const worker of workers) expect(worker).toHaveBeenCalled();
  });

  it('names the move after the last win, unproved, where every later probe runs out', async () => {
    const game = createGame({ variant: 'forty-thieves', deal: 1, moves: Array(40).fill('s') });
    const worker = async (name, { at }, { nodeLimit, onProgress }) => {
      if (name !== 'probe') return undefined;
      onProgress({ nodes: at <= 17 ? 1 : nodeLimit });
      return at <= 17 ? { lastWinnable: at, moves: ['s'] } : {};
    };
    const answer = await conductReview(game, { nodeLimit: 1_000_000 }, [worker]);
    expect(answer.turningPoint).toEqual({ at: 17, proved: false });
    expect(answer.firstLost).toBeUndefined();
  });
});
