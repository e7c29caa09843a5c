import { closestVariant, findVariant, variants } from 'napoleon-solitaire/engine';
import { describe, expect, test } from 'vitest';
import { splitAtCards } from '../src/lib/cards.ts';
import { gamesWithGuides } from '../src/lib/family.ts';
import { formatPoints, habitFinding, partFinding, solverFinding } from '../src/lib/findings.ts';
import { dealInWords, summaryOf } from '../src/lib/game-in-words.ts';

describe('a finding', () => {
  const advice = { deals: 1000, wonWith: 600, wonWithout: 590, without: 'variety' };

  test.each([
    [[0.001, 0.02], 'A clear gain'],
    [[0, 0.02], 'No clear difference'],
    [[-0.02, 0.03], 'No clear difference'],
    [[-0.02, 0], 'No clear difference'],
    [[-0.02, -0.001], 'A clear loss'],
  ])('judges the interval %j as: %s', (differenceInterval, verdict) => {
    expect(partFinding({ ...advice, differenceInterval } as never)).toBe(
      `${verdict} for the hint player. It won 600 of 1,000 deals. Without variety, it won 590.`,
    );
    expect(habitFinding({ ...advice, differenceInterval } as never)).toBe(
      `${verdict} for the simple player. It won 590 of 1,000 deals before it learned this habit, and 600 after.`,
    );
  });

  test('speaks of undecided deals only when there are some', () => {
    const finding = (unknown: number) =>
      solverFinding({ solve: { deals: 9, winnable: 7, unwinnable: 0, unknown } } as never);
    expect(finding(2)).toContain('It proved none impossible, and ran out of time on 2.');
    expect(finding(0)).not.toContain('time');
  });

  test('signs a difference, unless it rounds to nothing', () => {
    expect([0.123, -0.05, -0.0001].map(formatPoints)).toEqual(['+12.3', '−5.0', '0']);
  });
});

describe('a game in words', () => {
  test.each([
    ['napoleons-shoulder', 'Shuffle 2 decks and deal 12 columns of 4 cards, all face up. The other 56 cards'],
    ['little-napoleon', '8 columns of 4 cards, with 24 cards face down. The other 72 cards'],
    ['klondike', 'Shuffle 1 deck and deal 7 columns of 1 to 7 cards, with 21 cards face down. The other 24'],
  ])('deals %s', (id, words) => {
    expect(dealInWords(findVariant(id).rules)).toContain(words);
  });

  test('has a summary with no gap in it', () => {
    for (const { rules } of variants) expect(summaryOf(rules)).not.toMatch(/undefined|NaN/);
  });

  test.each([
    ['klondike-draw-3', 'klondike'],
    ['sixty-thieves', 'forty-thieves'],
    ['rows-of-four', 'diplomat'],
    ['malmaison', 'josephine'],
  ])('compares %s with %s', (id, closest) => {
    expect(closestVariant(findVariant(id).rules, gamesWithGuides).id).toBe(closest);
  });
});

test('cards in prose are named in full for a screen reader', () => {
  const cards = splitAtCards('Put the 10♥ on the J♣, not on a ♠.').flatMap(
    ({ attributes }) => attributes ?? [],
  );
  expect(cards).toMatchObject([
    { 'aria-label': '10 of hearts', class: 'card-name red' },
    { 'aria-label': 'Jack of clubs', class: 'card-name' },
  ]);
});
