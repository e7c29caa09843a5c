import {
  applyMove,
  createGame,
  formatPosition,
  legalMoves,
  liftedCards,
  makeCard,
  rankOf,
  SUITS,
  suitOf,
} from '@napoleon-solitaire/engine';
import { describe, expect, it } from 'vitest';
import { solve } from '../src/index.ts';
import { label, pick, playAtRandom, randomSource, shuffled, smallGame } from './support.ts';

/** Only the proofs that need no search name a card. */
const quickVerdict = (game) => solve(game, { nodeLimit: 0 });

/** Every move that can ever be played, with the position before it. Undefined if there are too many. */
function everyMove({ rules, state: start }, limit = 600) {
  const keyOf = (state) => formatPosition(rules.passes === 'unlimited' ? { ...state, pass: 1 } : state);
  const reached = new Map([[keyOf(start), start]]);
  const steps = [];
  for (const before of reached.values()) {
    if (reached.size > limit) return undefined;
    for (const move of legalMoves(rules, before)) {
      const after = applyMove(rules, before, move);
      steps.push({ before, move, after });
      if (!reached.has(keyOf(after))) reached.set(keyOf(after), after);
    }
  }
  return steps;
}

/** For each reason that names a card, whether its words are true. With twins in a column, they must fit the upper. */
function claims({ state }, steps, { card, column, twinColumn }) {
  const cardsIn = ({ columns }) => columns[column - 1].cards;
  const staysPut = () => {
    const at = cardsIn(state).lastIndexOf(card);
    return at >= 0 && steps.every(({ after }) => cardsIn(after).length > at && cardsIn(after)[at] === card);
  };
  const underKings = state.columns.flatMap(({ cards }) =>
    cards.filter((_, at) => cards.slice(at + 1).some((above) => rankOf(above) === 13)),
  );
  const isNeeded = (other) => suitOf(other) === suitOf(card) && rankOf(other) < 13;
  const copiesLeft = ({ columns }) =>
    [...new Set([column, twinColumn])]
      .flatMap((at) => columns[at - 1].cards)
      .filter((other) => other === card);
  return {
    'lost-king-lock': () => rankOf(card) === 13 && staysPut() && underKings.some(isNeeded),
    'lost-king-twins': () =>
      rankOf(card) === 13 &&
      copiesLeft(state).length === 2 &&
      steps.every(({ after }) => copiesLeft(after).length) &&
      underKings.some(isNeeded),
    'lost-column': staysPut,
    'lost-waste': () =>
      [...state.waste, ...state.stock].includes(card) &&
      !steps.some(({ before, move }) => move.from === 'w' && liftedCards(before, 'w', 1)[0] === card),
  };
}

/** An ending of Napoleon's Shoulder with all its cards in the columns, and most of its Kings near their tops. */
function kingsGame(random) {
  const decks = pick(random, [1, 2, 2, 2, 3]);
  const suits = shuffled(random, SUITS).slice(0, 2);
  const foundations = SUITS.flatMap((suit) =>
    Array.from({ length: decks }, () => (suits.includes(suit) ? 12 - random(3) : 13)).sort((a, b) => b - a),
  );
  const cards = foundations.flatMap((height, slot) =>
    Array.from({ length: 13 - height }, (_, at) => makeCard(13 - at, SUITS[Math.floor(slot / decks)])),
  );
  const columns = Array.from({ length: 2 + random(3) }, () => ({ cards: [], hidden: 0 }));
  const [late, early] = [[], []];
  for (const card of shuffled(random, cards)) (rankOf(card) === 13 && random(3) ? late : early).push(card);
  for (const card of [...early, ...late]) pick(random, columns).cards.push(card);
  const position = formatPosition({ columns, foundations, waste: [], stock: [], pass: 1 });
  return createGame({ decks, columns: columns.length, takeBack: !random(4), position });
}

/** A small game in which no space takes just any card, and the columns have given most of theirs to the waste. */
function wasteGame(random) {
  const { rules, state } = smallGame(random, 8 + random(8), { spaces: 'king', passes: 1, build: 'suit' });
  const columns = state.columns.map(({ cards }) => ({ cards: cards.slice(0, random(2)), hidden: 0 }));
  const rest = state.columns.flatMap(({ cards }, at) => cards.slice(columns[at].cards.length));
  return createGame({
    ...rules,
    position: formatPosition({ ...state, columns, waste: [...state.waste, ...rest] }),
  });
}

describe('a reason that names a card, against a search of every legal move', () => {
  it.each([
    ['Kings that cover what they need', kingsGame, ['lost-king-lock', 'lost-king-twins']],
    ['any settings', (random) => smallGame(random, 6 + random(10)), ['lost-column']],
    ['a long waste', wasteGame, ['lost-waste']],
    [
      'runs that can be carried but not built',
      (random) =>
        smallGame(random, 10 + random(6), {
          decks: 2,
          columns: 2,
          passes: 1,
          build: 'alternate',
          runs: 'suit',
          spaces: 'king',
        }),
      ['lost-column'],
    ],
  ])('is true with %s, and the loss is still proved a move later', async (name, makeGame, codes) => {
    const random = randomSource(name.length);
    const checked = [];
    for (let trial = 0; trial < 400; trial++) {
      const game = makeGame(random);
      const { code, params } = await quickVerdict(game);
      const steps = params?.card && everyMove(game);
      if (!steps) continue;
      expect(claims(game, steps, params)[code](), `${JSON.stringify([code, params])} in ${label(game)}`).toBe(
        true,
      );
      checked.push(code);
      // The table counts on this: it asks again, and does not carry such a reason forward.
      expect((await quickVerdict(playAtRandom(random, game, 1))).verdict, label(game)).toBe('unwinnable');
    }
    for (const code of codes) expect(checked.filter((each) => each === code).length, code).toBeGreaterThan(5);
  });
});

describe('the King lock', () => {
  it('names the King that no order frees, though another is left over in some', async () => {
    const position = 'columns: QC KS KC | QS KC; foundations: QC JC KS JS KH KH KD KD';
    const { code, params } = await quickVerdict(createGame({ columns: 2, position }));
    expect([code, params]).toEqual(['lost-king-lock', { card: 'KS', column: 1 }]);
  });

  it.each([
    ['QS KS | JS KS | QS', 2],
    ['JS QS KS KS | QS | -', 1],
  ])('names both twins where one can go: %s', async (columns, twinColumn) => {
    const position = `columns: ${columns}; foundations: KC KC JS TS KH KH KD KD`;
    const { code, params } = await quickVerdict(createGame({ columns: 3, position }));
    expect([code, params]).toEqual(['lost-king-twins', { card: 'KS', column: 1, twinColumn }]);
  });
});
