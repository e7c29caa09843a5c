import { createGame, variants } from '@napoleon-solitaire/engine';
import { formatPile } from '@napoleon-solitaire/engine/internal';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyWalk, seeded, walk } from '../../engine/test/arbitraries.ts';
import { arrange } from '../src/view/felt/arrangement.ts';
import { spotAt } from '../src/view/felt/hit-test.ts';
import { journeys } from '../src/view/felt/journeys.ts';
import { layOut } from '../src/view/felt/layout.ts';

// The felt on a phone upright and on its side, and on a desktop.
const FELTS = [
  { width: 360, height: 390 },
  { width: 740, height: 310 },
  { width: 1280, height: 750 },
];

const arranged = (rules, felt, leftHanded = false) =>
  arrange({ rules, ...felt, maxCardWidth: 124, depth: 10, leftHanded });

function withColumnOf(count, { state }) {
  const cards = state.stock.slice(0, count);
  return { ...state, columns: state.columns.with(0, { cards, hidden: 0 }), stock: state.stock.slice(count) };
}

it('keeps every card on the felt and every pile clear of the others, at any size and under any rules', async () => {
  const anyFelt = fc.record({
    width: fc.integer({ min: 280, max: 2000 }),
    height: fc.integer({ min: 150, max: 1400 }),
  });
  const property = fc.property(anyWalk, anyFelt, fc.boolean(), (plan, felt, leftHanded) => {
    const { rules, state } = walk({ ...plan, choices: plan.choices.slice(0, 40) });
    const arrangement = arranged(rules, felt, leftHanded);
    const { width, height } = arrangement.card;
    const boxes = [...layOut(arrangement, state).values()].map((pile) => {
      const [xs, ys] = ['x', 'y'].map((axis) => [pile, ...pile.cards].map((corner) => corner[axis]));
      return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + width, Math.max(...ys) + height];
    });
    for (const [index, [left, top, right, bottom]] of boxes.entries()) {
      expect(Math.min(left, top, felt.width - right, felt.height - bottom)).toBeGreaterThanOrEqual(0);
      expect(
        boxes.slice(0, index).filter((b) => b[0] < right && left < b[2] && b[1] < bottom && top < b[3]),
      ).toEqual([]);
    }
  });
  await fc.assert(property, seeded(400));
});

describe.each(FELTS)('on a felt of $width by $height', (felt) => {
  it('shows the index of every card in a column of ten, in every game', () => {
    for (const { id, rules } of variants) {
      const arrangement = arranged(rules, felt);
      const { cards, tight } = layOut(
        arrangement,
        withColumnOf(10, createGame({ variant: id, deal: 1 })),
      ).get(0);
      expect(tight, id).toBe(false);
      expect(cards[9].y - cards[8].y, id).toBeGreaterThanOrEqual(arrangement.strip - 0.2);
    }
  });

  it('tightens a column of fifty, and offers to spread it', () => {
    const game = createGame({ deal: 1 });
    const arrangement = arranged(game.rules, felt);
    const { cards, tight } = layOut(arrangement, withColumnOf(50, game)).get(0);
    expect(tight).toBe(true);
    expect(cards.at(-1).y + arrangement.card.height).toBeLessThan(felt.height - 24);
  });

  it('finds each card of a column under a finger', () => {
    const game = createGame({ deal: 1 });
    const arrangement = arranged(game.rules, felt);
    const layout = layOut(arrangement, game.state);
    const found = layout
      .get(4)
      .cards.map(({ x, y }) => spotAt(arrangement, layout, { x: x + 5, y: y + 5 }, false));
    expect(found).toEqual([0, 1, 2, 3].map((index) => ({ pile: 4, index })));
  });

  it('swaps the sides of the stock and the foundations for the left hand, but not the columns', () => {
    const x = (leftHanded, pile) => arranged(variants[1].rules, felt, leftHanded).anchors.get(pile).x;
    expect([false, true].map((left) => [x(left, 's') < x(left, 'f1'), x(left, 0) < x(left, 1)])).toEqual([
      [false, true],
      [true, true],
    ]);
  });
});

it('switches to the large index on a phone', () => {
  expect(FELTS.map((felt) => arranged(variants[0].rules, felt).large)).toEqual([true, true, false]);
});

it('shares untouched piles between layouts, and traces each card back to where it lay', async () => {
  const property = fc.property(anyWalk, (plan) => {
    const game = walk({ ...plan, choices: plan.choices.slice(0, 30) });
    const arrangement = arranged(game.rules, FELTS[2]);
    const layouts = [layOut(arrangement, game.state)];
    while (game.undo()) {
      layouts.unshift(layOut(arrangement, game.state, layouts[0]));
      expect(layouts[0]).toEqual(layOut(arrangement, game.state));
    }
    const lay = ({ pile, index, at }) => `${pile} ${index} ${at.card}`;
    const stops = (layout) =>
      [...layout].flatMap(([pile, { cards }]) => cards.map((at, index) => ({ pile, index, at })));
    const ends = new Map(journeys(layouts).map((legs) => [lay(legs[0].to), legs.at(-1).from]));
    const traced = stops(layouts.at(-1)).map((stop) => ends.get(lay(stop)) ?? stop);
    expect(traced.map(lay).sort()).toEqual(stops(layouts[0]).map(lay).sort());
  });
  await fc.assert(property, seeded(60));
});

it('follows a card through each pile that it passes', () => {
  const game = createGame({ columns: 2, position: 'columns: #KD AH | 2S; stock: ...' });
  const arrangement = arranged(game.rules, FELTS[2]);
  const states = [game.state, ...['1-2', '2-f'].map((move) => game.play(move) && game.state)];
  const paths = journeys(states.map((state) => layOut(arrangement, state))).map((legs) => [
    legs[0].to.at.card,
    legs
      .toReversed()
      .map(({ from, to }) => `${from.at.faceUp ? '' : '#'}${formatPile(from.pile)}>${formatPile(to.pile)}`),
  ]);
  expect(paths).toEqual([
    ['AH', ['1>2', '2>f5']],
    ['KD', ['#1>1']],
  ]);
});
