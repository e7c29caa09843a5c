import { createGame, formatPile, foundationSlot, isFoundation, variants } from '@napoleon-solitaire/engine';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRules, anyWalk, seeded, walk } from '../../engine/test/arbitraries.ts';
import { arrange, groupPiles } from '../src/view/felt/arrange.ts';
import { dropPile, spotAt } from '../src/view/felt/hit-test.ts';
import { journeys } from '../src/view/felt/motion.ts';
import { layOut } from '../src/view/felt/layout.ts';

// Felts that have one row: nearly square, on a phone on its side, and on a desktop.
const FELTS = [
  { width: 360, height: 340 },
  { width: 740, height: 310 },
  { width: 1280, height: 750 },
];

const arranged = (rules, felt, leftHanded = false, oneRow = false) =>
  arrange({ ...felt, maxCardWidth: 124, depth: 10, leftHanded, oneRow }, groupPiles(rules));

function withColumnOf(count, { state }) {
  const cards = state.stock.slice(0, count);
  return { ...state, columns: state.columns.with(0, { cards, hidden: 0 }), stock: state.stock.slice(count) };
}

const feltUpTo = (width, height) =>
  fc.record({ width: fc.integer({ min: 280, max: width }), height: fc.integer({ min: 150, max: height }) });
const anyFelt = fc.oneof(feltUpTo(2000, 1400), feltUpTo(450, 900));

/** `piles` has, for each pile, its corner and those of its cards. */
function expectClearAndOnFelt(arrangement, felt, piles) {
  const { width, height } = arrangement.card;
  const boxes = piles.map(([name, corners]) => {
    const [xs, ys] = ['x', 'y'].map((axis) => corners.map((corner) => corner[axis]));
    // The first foundation of a pair needs only its index to be clear.
    const isBeneath = arrangement.pairStep && isFoundation(name) && foundationSlot(name) % 2 === 0;
    const clear = isBeneath ? Math.floor(arrangement.strip) : height;
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + width, Math.max(...ys) + clear];
  });
  for (const [index, [left, top, right, bottom]] of boxes.entries()) {
    expect(Math.min(left, top, felt.width - right, felt.height - bottom)).toBeGreaterThanOrEqual(0);
    expect(
      boxes.slice(0, index).filter((b) => b[0] < right && left < b[2] && b[1] < bottom && top < b[3]),
    ).toEqual([]);
  }
}

it('keeps every card on the felt and every pile clear of the others, at any size and under any rules', async () => {
  const property = fc.property(anyWalk, anyFelt, fc.boolean(), (plan, felt, leftHanded) => {
    const { rules, state } = walk({ ...plan, choices: plan.choices.slice(0, 40) });
    const arrangement = arranged(rules, felt, leftHanded);
    const piles = [...layOut(arrangement, state)].map(([name, pile]) => [name, [pile, ...pile.cards]]);
    expectClearAndOnFelt(arrangement, felt, piles);
  });
  await fc.assert(property, seeded(800));
});

it('places a supply of any number of piles, with or without a waste', async () => {
  const anySupply = fc.subarray(['s', 'other1', 'other2', 'other3', 'other4', 'w']);
  const property = fc.property(
    anyRules,
    anySupply,
    anyFelt,
    fc.boolean(),
    (rules, supply, felt, leftHanded) => {
      const groups = { ...groupPiles(rules), supply };
      const arrangement = arrange({ ...felt, maxCardWidth: 124, depth: 10, leftHanded }, groups);
      expect([...arrangement.anchors.keys()]).toEqual([...supply, ...groups.foundations, ...groups.columns]);
      expect(!!arrangement.wasteButton).toBe(supply.includes('w'));
      const piles = [...arrangement.anchors].map(([name, corner]) => [name, [corner]]);
      expectClearAndOnFelt(arrangement, felt, piles);
    },
  );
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

  it('gives a column the felt where a card that is being placed would lie, and none further down', () => {
    const game = createGame({ deal: 1 });
    const arrangement = arranged(game.rules, felt);
    const layout = layOut(arrangement, game.state);
    const { width, height } = arrangement.card;
    const { x, y } = layout.get(4).cards.at(-1);
    const pileAt = (below, isPlacing) =>
      spotAt(arrangement, layout, { x: x + width / 2, y: y + height + below }, isPlacing)?.pile;
    expect([pileAt(width / 3, true), pileAt(width / 3, false), pileAt(width / 3 + 9, true)]).toEqual([
      4,
      undefined,
      undefined,
    ]);
  });

  it('swaps the sides of the stock and the foundations for the left hand, but not the columns', () => {
    const x = (leftHanded, pile) => arranged(variants[1].rules, felt, leftHanded).anchors.get(pile).x;
    expect([false, true].map((left) => [x(left, 's') < x(left, 'f1'), x(left, 0) < x(left, 1)])).toEqual([
      [false, true],
      [true, true],
    ]);
  });
});

describe.each(['napoleons-shoulder', 'little-napoleon'])('%s on an upright phone', (variant) => {
  // What is left of 360 by 740 below the site's masthead, and above the dock and the bar.
  const felt = { width: 360, height: 519 };
  const game = createGame({ variant, deal: 1 });
  const arrangement = arranged(game.rules, felt);
  const rowsOf = ({ anchors }) => new Set(game.state.columns.map((_, column) => anchors.get(column).y)).size;

  it('has two banks of cards that a finger can hit, or one row if asked', () => {
    expect(arrangement.card.width).toBeGreaterThanOrEqual(44);
    expect([arrangement, arranged(game.rules, felt, false, true)].map(rowsOf)).toEqual([2, 1]);
  });

  it('shows the index of every card in a column of nine', () => {
    const { cards, tight } = layOut(arrangement, withColumnOf(9, game)).get(0);
    expect(tight).toBe(false);
    expect(cards[8].y - cards[7].y).toBeGreaterThanOrEqual(arrangement.strip);
  });

  it.each([false, true])('has the stock and the waste in the corner of the thumb: left-handed %s', (left) => {
    const { anchors, card } = arranged(game.rules, felt, left);
    for (const { x, y } of [anchors.get('s'), anchors.get('w')]) {
      expect(left ? x + card.width : felt.width - x).toBeLessThan(felt.width / 3);
      expect(y).toBeGreaterThan(felt.height * 0.7);
    }
  });

  it('keeps the felt below a column of the upper bank apart from the column beneath it', () => {
    const layout = layOut(arrangement, game.state);
    const beneath = game.rules.columns / 2;
    const [upper, lower, origin] = [layout.get(0), layout.get(beneath), layout.get(2).cards[3]];
    const found = [lower.y - 70, lower.y, felt.height - 70].map((y) => [
      spotAt(arrangement, layout, { x: upper.x + 5, y: y + 5 }, true)?.pile,
      dropPile(
        arrangement,
        layout,
        { pile: 2, index: 3 },
        { x: upper.x - origin.x, y: y - origin.y },
        () => true,
      ),
    ]);
    expect(found).toEqual([
      [undefined, 0],
      [beneath, beneath],
      [undefined, beneath],
    ]);
  });
});

it('shows more of each overlapped card where there is room to spare', () => {
  const game = createGame({ deal: 1 });
  for (const felt of [...FELTS, { width: 360, height: 519 }]) {
    const arrangement = arranged(game.rules, felt);
    const [first, second] = layOut(arrangement, game.state).get(0).cards;
    expect(second.y - first.y).toBeGreaterThan(1.4 * arrangement.strip);
  }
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
