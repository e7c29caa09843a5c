import {
  applyMove,
  classicSettings,
  covers,
  createGame,
  finishingMoves,
  formatMove,
  hasUsefulDraw,
  isWon,
  legalMoves,
  parseMove,
  planTransfer,
  refusal,
  safeBankingMoves,
  searchDeadEnd,
  variants,
} from '@napoleon-solitaire/engine';
import { describe, expect, it, vi } from 'vitest';
import { fortyThieves } from '../../engine/src/rules.ts';
import { finish } from '../bench/self-play.ts';
import { solve, suggest } from '../src/index.ts';
import { ExactMoves } from '../src/moves/exact-moves.ts';
import { encode } from '../src/position/card-codes.ts';
import { FIRST_COLUMN_FIELD, ONE_DRAW, PASSES_LEFT_FIELD } from '../src/position/packed-move.ts';
import { PackedPosition } from '../src/position/packed-position.ts';
import { pairIndex, tablesFor } from '../src/position/rule-tables.ts';
import { findImmovableCard } from '../src/proofs/immovable-card.ts';
import { findKingLock } from '../src/proofs/king-lock.ts';
import { allowsLooseGame } from '../src/proofs/loose-game.ts';
import { allowsOpenStockGame } from '../src/proofs/open-stock-game.ts';
import { allowsSkeletonGame } from '../src/proofs/skeleton-game.ts';
import { Visited } from '../src/search/visited.ts';
import { Budget } from '../src/support/budget.ts';
import { label, randomSource, smallGame } from './support.ts';

// An engine that has grown without the solver's knowledge. It has a new setting, `houseRule`, which is
// 'none' in its base rules, and a new value of `build`.
Object.assign(fortyThieves, { houseRule: 'none' });

vi.mock('@napoleon-solitaire/engine', async (importOriginal) => {
  const engine = await importOriginal();
  const canBuild = (rules, card, host) =>
    rules.houseRule === 'any-rank' || rules.build === 'anything' || engine.canBuild(rules, card, host);

  function refusal(rules, state, move) {
    const { from, to, count } = move;
    if (move === 's' || to === 'f') return engine.refusal(rules, state, move);
    if (rules.houseRule === 'leftwards' && to > from) return 'no-such-column';
    const host = state.columns[to].cards.at(-1);
    if (!host || from === to) return engine.refusal(rules, state, move);
    return (
      engine.liftRefusal(rules, state, from, count) ??
      (canBuild(rules, engine.liftedCards(state, from, count)[0], host) ? undefined : 'wrong-rank')
    );
  }

  function legalMoves(rules, state) {
    const columns = [...state.columns.keys()];
    const singles = [...columns, 'w'].flatMap((from) => columns.map((to) => ({ from, to, count: 1 })));
    return [...engine.legalMoves(rules, state), ...singles].filter((move) => !refusal(rules, state, move));
  }

  return { ...engine, canBuild, refusal, legalMoves };
});

const withRules = ({ rules, state }, change) => ({
  rules: { ...fortyThieves, ...rules, ...change },
  startState: state,
  state,
  moves: [],
});
const gameAt = (position, rules = {}) =>
  createGame({ decks: 1, columns: position.split('|').length, position, ...rules });

function play(record, text) {
  const move = parseMove(text);
  expect(refusal(record.rules, record.state, move), `${text} in ${JSON.stringify(record)}`).toBeUndefined();
  return { ...record, state: applyMove(record.rules, record.state, move), moves: [...record.moves, text] };
}

describe('a scope', () => {
  const rules = { ...fortyThieves, ...createGame().rules };

  it.each([
    [{}, true],
    [{ houseRule: 'none' }, true],
    [{ houseRule: 'any-rank' }, false],
    [{ noteOfTheHosts: 'not a setting' }, true],
    [{ build: 'anything' }, false],
    [{ draw: 3 }, true],
    [{ draw: 4 }, false],
    [{ draw: 0 }, false],
    [{ passes: '2' }, false],
  ])('of the classic settings, given %j, says %s', (change, expected) => {
    expect(covers(classicSettings, { ...rules, ...change })).toBe(expected);
  });

  it('covers just the values of a new setting that it is told about', () => {
    const scope = { ...classicSettings, houseRule: ['none', 'leftwards'] };
    const covered = ['none', 'leftwards', 'any-rank'].filter((houseRule) =>
      covers(scope, { ...rules, houseRule }),
    );
    expect(covered).toEqual(['none', 'leftwards']);
  });
});

describe('each proof and pruning rule', () => {
  const endless = gameAt('columns: KH | KS; foundations: KC KD 9H QS; stock: JH TH QH', {
    passes: 'unlimited',
    takeBack: false,
  });
  const spaces = gameAt('columns: QH KH | - | -; foundations: KC KD JH KS', {
    spaces: 'any',
    takeBack: false,
  });
  const stuck = gameAt('columns: KH TH QH | JS KS; foundations: KC KD 9H TS; stock: JH QS', {
    build: 'suit',
  });
  const locked = gameAt('columns: KS | QH KH | -; foundations: KC KD QS JH');
  const deadEnd = gameAt('columns: QH KH | QS KS; foundations: KC KD JH JS', {
    takeBack: false,
  });

  function movesOf(rules, state) {
    const generator = new ExactMoves(new PackedPosition(rules, state));
    const count = generator.list(true);
    return generator.moves.slice(0, count);
  }

  function leavesPassUncounted(rules, state) {
    const position = new PackedPosition(rules, state);
    const before = position.fields[PASSES_LEFT_FIELD];
    for (let draws = 0; draws <= state.stock.length; draws++) position.draw();
    return position.fields[PASSES_LEFT_FIELD] === before;
  }

  function ignoresColumnOrder(rules, state) {
    const position = new PackedPosition(rules, state);
    const visited = new Visited(position);
    visited.add(0, 0);
    position.fields.subarray(FIRST_COLUMN_FIELD, position.columnsEnd).reverse();
    return visited.has();
  }

  describe.each([
    [
      'the King lock',
      locked,
      (rules, state) => !!finish(findKingLock(rules, state, new Budget({ nodeLimit: 0 }))),
    ],
    ['the immovable card', stuck, (rules, state) => !!findImmovableCard(rules, state)],
    ['the loose game', stuck, allowsLooseGame],
    ['the skeleton game', stuck, allowsSkeletonGame],
    [
      'the open-stock game',
      gameAt('columns: KH | KS; foundations: KC KD QH QS', { runs: 'built', spaces: 'king' }),
      allowsOpenStockGame,
    ],
    ['safe banking', locked, (rules, state) => new PackedPosition(rules, state).isSpare(encode('QH'))],
    ['auto-banking', locked, (rules, state) => safeBankingMoves(rules, state).length > 0],
    ['the dead end', deadEnd, (rules, state) => finish(searchDeadEnd(rules, state))],
    ['finishing', endless, (rules, state) => !!finishingMoves(rules, state)],
    ['a useful draw', endless, hasUsefulDraw],
    [
      'a run moved card by card',
      gameAt('columns: KH QH | - | -; foundations: KC KD JH KS', { variant: 'forty-thieves' }),
      (rules, state) => planTransfer(rules, state, { from: 0, to: 1, count: 2 })?.length === 3,
    ],
    ['merged draws', endless, (rules, state) => !movesOf(rules, state).includes(ONE_DRAW)],
    ['uncounted passes', endless, leavesPassUncounted],
    ['column symmetry', endless, ignoresColumnOrder],
    ['one empty column', spaces, (rules, state) => movesOf(rules, state).length === 1],
  ])('%s', (_, { rules, state }, isOn) => {
    it('is on while a new setting is out of use, and off for a setting or a value that it does not know', () => {
      const changes = [{}, { houseRule: 'none' }, { houseRule: 'harmless' }, { runs: 'harmless' }];
      expect(changes.map((change) => isOn({ ...fortyThieves, ...rules, ...change }, state))).toEqual([
        true,
        true,
        false,
        false,
      ]);
    });
  });
});

describe('a new setting that is out of use', () => {
  it('changes no verdict, line or hint', async () => {
    const random = randomSource(5);
    const games = [
      ...variants.slice(0, 4).map(({ id }) => createGame({ variant: id, deal: 1 })),
      ...Array.from({ length: 60 }, () => smallGame(random, 8 + random(14))),
    ];
    const answers = async (record) => [await solve(record, { nodeLimit: 1000 }), await suggest(record)];
    for (const game of games) {
      delete fortyThieves.houseRule;
      const before = await answers(game);
      fortyThieves.houseRule = 'none';
      expect(await answers(withRules(game, {})), label(game)).toEqual(before);
    }
  });
});

describe.each([
  ['a setting that allows more moves', { houseRule: 'any-rank' }],
  ['a setting that forbids some', { houseRule: 'leftwards' }],
  ['a value of an old setting', { build: 'anything' }],
])('a game with %s, unknown to the solver,', (name, change) => {
  it('is lost only when the engine has no move, and won only by a line that the engine plays', async () => {
    const random = randomSource(name.length);
    const counts = { winnable: 0, unknown: 0, unwinnable: 0 };
    for (let trial = 0; trial < 80; trial++) {
      const record = withRules(smallGame(random, 8 + random(14)), change);
      const { verdict, code, moves } = await solve(record, { nodeLimit: 500 });
      counts[verdict]++;
      if (verdict === 'winnable') expect(isWon(moves.reduce(play, record).state)).toBe(true);
      if (verdict !== 'unwinnable') continue;
      expect([code, legalMoves(record.rules, record.state).map(formatMove)]).toEqual(['lost-stuck', []]);
    }
    expect(counts.winnable).toBeGreaterThan(10);
    expect(counts.unknown).toBeGreaterThan(10);
  });

  it('gets legal hints, which come to an end and win some games', async () => {
    const random = randomSource(name.length);
    let won = 0;
    for (let trial = 0; trial < 30; trial++) {
      let record = withRules(smallGame(random, 8 + random(10)), change);
      for (let hint; record.moves.length < 300 && (hint = await suggest(record));)
        record = play(record, hint.move);
      expect(record.moves.length).toBeLessThan(300);
      if (isWon(record.state)) won++;
    }
    expect(won).toBeGreaterThan(5);
  });
});

it('keeps apart the tables of games that differ only in a new setting', () => {
  const { rules } = createGame();
  const buildsKingOnAce = (houseRule) =>
    tablesFor({ ...rules, houseRule }).builds[pairIndex(encode('KS'), encode('AS'))];
  expect(['none', 'any-rank', 'none'].map(buildsKingOnAce)).toEqual([0, 1, 0]);
});

it('has no answer for more columns than a packed move can name', async () => {
  const { rules, state } = createGame({ deal: 1 });
  const columns = [...state.columns, ...Array(20).fill({ cards: [], hidden: 0 })];
  const record = withRules({ rules, state: { ...state, columns } }, { columns: columns.length });
  expect([await solve(record), await suggest(record)]).toEqual([{ verdict: 'unknown' }, undefined]);
});
