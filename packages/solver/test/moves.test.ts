import {
  applyMove,
  createGame,
  formatMove,
  legalMoves,
  parseMove,
  refusal,
  safeBankingMoves,
} from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { ExactMoves } from '../src/moves/exact-moves.ts';
import { decode, FACE_DOWN } from '../src/position/card-codes.ts';
import {
  FIRST_COLUMN_FIELD,
  ONE_DRAW,
  PASSES_LEFT_FIELD,
  STOCK_FIELD,
  WASTE_FIELD,
} from '../src/position/packed-move.ts';
import { PackedPosition } from '../src/position/packed-position.ts';
import { countBits } from '../src/support/integers.ts';
import { label, pick, randomRules, randomSource, shapeOf, smallGame } from './support.ts';

function stateOf({ fields, stacks, columnsEnd, rules }) {
  const codes = (stack) => (stacks.size(stack) ? [...codes(stacks.under(stack)), stacks.top(stack)] : []);
  const cards = (stack) => codes(stack).map((code) => decode(code % FACE_DOWN));
  return {
    columns: [...fields.subarray(FIRST_COLUMN_FIELD, columnsEnd)].map((stack) => ({
      cards: cards(stack),
      hidden: codes(stack).filter((code) => code >= FACE_DOWN).length,
    })),
    foundations: Array.from({ length: 4 * rules.decks }, (_, slot) => {
      const suit = Math.floor(slot / rules.decks);
      return countBits(
        (fields[columnsEnd + 2 * (slot % rules.decks) + (suit >> 1)] >> (16 * (suit % 2))) & 0x3ffe,
      );
    }),
    waste: cards(fields[WASTE_FIELD]),
    stock: cards(fields[STOCK_FIELD]),
    pass: rules.passes - fields[PASSES_LEFT_FIELD],
  };
}

/** Positions along random play under random settings, from deals and from near the end. */
function* randomPositions(games) {
  const random = randomSource(1);
  for (let deal = 1; deal <= games; deal++) {
    const game = deal % 2 ? createGame({ ...randomRules(random), deal }) : smallGame(random, 6 + random(18));
    for (let step = 0; step < 120 && game.legalMoves.length; step++) {
      if (step % 12 === 0) yield game;
      const moves = game.legalMoves;
      game.play((random(2) && moves.find((move) => move.endsWith('-f'))) || pick(random, moves));
    }
  }
}

/** Where the packed position's moves lead, before any safe banking. */
function packedSuccessors({ rules, state }, withDraws) {
  const position = new PackedPosition(rules, state);
  const start = position.fields.slice();
  const list = new ExactMoves(position);
  const count = list.list(withDraws);
  return list.moves.slice(0, count).map((move) => {
    position.fields.set(start);
    for (; move >= ONE_DRAW; move -= ONE_DRAW) position.draw();
    if (move) position.transfer(move);
    return shapeOf(rules, stateOf(position));
  });
}

const successors = (rules, state, keep) =>
  legalMoves(rules, state)
    .filter(keep)
    .map((move) => shapeOf(rules, applyMove(rules, state, move)));

/** The positions that draws alone reach. */
function drawCycle(rules, state) {
  const cycle = new Map();
  for (; !cycle.has(state.stock.length); state = applyMove(rules, state, 's'))
    cycle.set(state.stock.length, state);
  return [...cycle.values()];
}

describe('the packed position, under random settings', () => {
  it('reaches just the positions that the engine does', () => {
    for (const game of randomPositions(200)) {
      const { rules, state } = game;
      const withDraws = rules.passes !== 'unlimited' || rules.spaces === 'auto';
      const others = (shapes) => new Set(shapes.filter((shape) => shape !== shapeOf(rules, state)));
      expect(others(packedSuccessors(game, withDraws)), label(game)).toEqual(
        others(successors(rules, state, (move) => withDraws || move !== 's')),
      );
    }
  });

  it('with unlimited passes, plays every card that draws can bring up', () => {
    let checked = 0;
    for (const game of randomPositions(200)) {
      const { rules, state } = game;
      if (rules.passes !== 'unlimited' || rules.spaces === 'auto' || refusal(rules, state, 's')) continue;
      const cycle = drawCycle(rules, state);
      if (cycle.some((at) => safeBankingMoves(rules, at).some(({ move }) => move.from === 'w'))) continue;
      const expected = [
        ...successors(rules, state, (move) => move !== 's'),
        ...cycle.flatMap((at) => successors(rules, at, (move) => move.from === 'w')),
      ];
      const here = shapeOf(rules, state);
      expect(new Set([here, ...packedSuccessors(game, true)]), label(game)).toEqual(
        new Set([here, ...expected]),
      );
      checked++;
    }
    expect(checked).toBeGreaterThan(100);
  });

  it('finds the same cards safe to bank as the engine', () => {
    let safeCount = 0;
    for (const game of randomPositions(200)) {
      const { rules, state } = game;
      const position = new PackedPosition(rules, state);
      const safe = [...state.columns.keys(), 'w'].filter((from) =>
        position.isSafeToBank(from === 'w' ? WASTE_FIELD : FIRST_COLUMN_FIELD + from),
      );
      expect(safe, label(game)).toEqual(safeBankingMoves(rules, state).map(({ move }) => move.from));
      safeCount += safe.length;
    }
    expect(safeCount).toBeGreaterThan(200);
  });
});

it('reads back every move as the engine writes it', () => {
  for (const { rules, state } of randomPositions(20)) {
    const moves = legalMoves(rules, state);
    expect(moves.map(formatMove).map(parseMove)).toEqual(moves);
  }
});
