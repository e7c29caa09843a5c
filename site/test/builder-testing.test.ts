import { createGame, findVariant } from 'napoleon-solitaire/engine';
import { describe, expect, test } from 'vitest';
import { rulesVerdict, startVerdict, subjectOf } from '../src/lib/builder-testing.ts';

const variant = 'klondike';
const { rules } = findVariant(variant);

describe('what is tested', () => {
  test.each(['', 'winnable', 'daily', 'hard', 'no deal 5'])(
    'with the deal “%s” is the rules alone',
    (deal) => {
      expect(subjectOf({ variant, deal, theme: 'dark' })).toEqual({ rules });
    },
  );

  test('is nothing while a rule is wrong', () => {
    expect(subjectOf({ variant, columns: '13', depth: '13' })).toEqual({});
  });

  test('starts where readers do: after the moves, unless they are a replay', () => {
    expect(subjectOf({ variant, deal: '5', moves: 's {Look}' }).start).toEqual({
      ...rules,
      deal: '5',
      moves: 's',
    });
    expect(subjectOf({ variant, deal: '5', moves: 's', mode: 'replay' }).start).toEqual({
      ...rules,
      deal: '5',
    });
    const { position } = createGame({ variant, deal: 5 });
    expect(subjectOf({ variant, position }).start).toEqual({ ...rules, position });
  });

  test('waits for the preview to know the number of a dated daily', () => {
    const values = { variant, deal: 'daily-winnable:2026-12-29' };
    expect(subjectOf(values).start).toBeUndefined();
    expect(subjectOf(values, { start: { deal: '77' } } as never).start).toEqual({ ...rules, deal: '77' });
  });
});

describe('the verdict', () => {
  test.each([
    [0, 100, 0, 0, 'These rules seem unwinnable.'],
    [0, 99, 1, 0, 'These rules may never be won.'],
    [3, 97, 0, 0, 'These rules are very hard.'],
    [30, 70, 0, 10, 'These rules are hard: careful play seldom wins.'],
    [60, 40, 0, 40, 'Careful play often wins, and often loses.'],
    [90, 10, 0, 80, 'Careful play wins most deals.'],
    [0, 5, 0, 0, 'Too few deals to judge.'],
    [5, 0, 0, 5, 'These rules can be won. Test more deals to learn how often.'],
  ])('on %i winnable, %i impossible and %i undecided, with %i won by hints, is: %s', (...row) => {
    const [winnable, unwinnable, unknown, wonByHints, headline] = row;
    const deals = winnable + unwinnable + unknown;
    expect(rulesVerdict({ deals, winnable, unwinnable, unknown, wonByHints }).headline).toBe(headline);
  });

  test('on a start names a deal only if no move has been played on it', () => {
    expect(startVerdict({ deal: '5' }, { verdict: 'unknown' })).toMatch(/^Deal 5 is undecided/);
    expect(startVerdict({ deal: '5', moves: 's' }, { verdict: 'winnable', moves: [] })).toMatch(
      /^Your position can be won by seeing every card/,
    );
  });
});
