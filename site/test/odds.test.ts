import { variants } from 'napoleon-solitaire/engine';
import { describe, expect, test } from 'vitest';
import { benchmarkOfGame, oddsOf, oddsResults } from '../src/lib/benchmark.ts';
import { oddsInWords, winnableHeadline, winnableInterval } from '../src/lib/odds.ts';

describe('the measured odds', () => {
  test.each(variants)('of $name are there, and add up', ({ id }) => {
    const { deals, winnable, unwinnable, unknown, wonByHints } = oddsOf(id);
    expect(deals).toBeGreaterThanOrEqual(50);
    expect(winnable + unwinnable + unknown).toBe(deals);
    expect(wonByHints).toBeLessThanOrEqual(winnable);
  });

  test('stand in one file only, and name no other game', () => {
    const surveyed = variants.map(({ id }) => id).filter((id) => !benchmarkOfGame(id));
    expect(Object.keys(oddsResults.games)).toEqual(surveyed);
  });
});

describe('odds', () => {
  const odds = (winnable: number, unwinnable: number, unknown: number, wonByHints: number) => ({
    deals: winnable + unwinnable + unknown,
    winnable,
    unwinnable,
    unknown,
    wonByHints,
  });

  test.each([
    [
      odds(45, 1, 4, 43),
      'Of 50 deals tried, 45 can be won, 1 is impossible and 4 are undecided. Following the hints won 43.',
    ],
    [odds(1, 0, 0, 0), 'Of 1 deal tried, 1 can be won. Following the hints won none.'],
    [
      { ...odds(200, 0, 0, 24), hintDeals: 100 },
      'Of 200 deals tried, 200 can be won. Following the hints won 24 of the first 100.',
    ],
    [odds(0, 0, 50, 0), 'Of 50 deals tried, 50 are undecided. No win was found.'],
    [odds(0, 50, 0, 0), 'Of 50 deals tried, 50 are impossible.'],
  ])('of %j are put in words', (counts, words) => {
    expect(oddsInWords(counts)).toBe(words);
  });

  test.each([
    [odds(50, 50, 0, 0), '40–60% of deals can be won'],
    [odds(50, 0, 50, 0), '40% or more of deals can be won'],
    [odds(0, 0, 100, 0), 'Unknown how many deals can be won'],
  ])('of %j claim no more than is known', (counts, words) => {
    expect(Object.values(winnableHeadline(counts)).join(' ')).toBe(words);
  });

  test('leave room for undecided deals to go either way', () => {
    expect(winnableInterval(odds(0, 0, 100, 0))).toEqual([0, 1]);
    expect(winnableInterval(odds(50, 50, 0, 0))).toEqual([0.4038, 0.5962]);
  });
});
