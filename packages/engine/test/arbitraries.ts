import * as fc from 'fast-check';
import {
  createGame,
  dealtCount,
  formatPosition,
  type Game,
  makeCard,
  settings,
  SUITS,
} from '../src/index.ts';

export const seeded = (numRuns: number) => ({ seed: 1815, numRuns });

const word = (name) => fc.constantFrom(...settings[name].words);

const playRules = {
  build: word('build'),
  runs: word('runs'),
  spaces: word('spaces'),
  draw: fc.integer({ min: 1, max: 3 }),
  passes: fc.constantFrom(1, 2, 3, 'unlimited'),
  takeBack: fc.boolean(),
};

export const anyRules = fc
  .record({
    decks: fc.integer({ min: 1, max: 4 }),
    columns: fc.integer({ min: 1, max: 16 }),
    depth: fc.constantFrom(1, 2, 3, 5, 'stairs'),
    faceDown: fc.nat(6),
    ...playRules,
  })
  .filter((rules) => dealtCount(rules) <= rules.decks * 52);

const anyDeal = fc.oneof(fc.bigInt(1n, 40_000n), fc.bigInt(1n, 10n ** 20n - 1n)).map(String);

/** Options for a game, and the choices that steer a walk through it. */
export const anyWalk = fc.record({
  rules: anyRules,
  deal: anyDeal,
  choices: fc.array(fc.nat(), { minLength: 20, maxLength: 120, size: 'max' }),
});

/** Plays on by the choices, favouring banking so that games get somewhere, and visits each position on the way. */
export function walk({ rules, deal, choices }, visit: (game: Game) => void = () => {}): Game {
  const game = createGame({ ...rules, deal });
  visit(game);
  for (const choice of choices) {
    const legal = game.legalMoves;
    if (!legal.length) break;
    const banking = choice % 3 ? legal.find((move) => move.endsWith('f')) : undefined;
    game.play(banking ?? legal[choice % legal.length]);
    visit(game);
  }
  return game;
}

/** A small endgame under any settings: a few cards lifted off full foundations and scattered. */
export const anyEndgame = fc.noBias(
  fc
    .record({
      rules: fc.record({
        decks: fc.constantFrom(1, 2, 2, 3),
        columns: fc.integer({ min: 1, max: 3 }),
        ...playRules,
      }),
      lifts: fc.array(fc.tuple(fc.nat(11), fc.nat(), fc.nat()), { minLength: 4, maxLength: 10 }),
      reach: fc.integer({ min: 2, max: 12 }),
      hidden: fc.nat(2),
    })
    .map(({ rules, lifts, reach, hidden }) => {
      const foundations = Array(4 * rules.decks).fill(13);
      const piles = Array.from({ length: rules.columns + 2 }, () => []);
      for (const [which, pile, place] of lifts) {
        const slot = ((which % reach) * 5) % foundations.length;
        const into = piles[pile % piles.length];
        const card = makeCard(foundations[slot]--, SUITS[Math.floor(slot / rules.decks)]);
        into.splice(place % (into.length + 1), 0, card);
      }
      const [waste, stock, ...rest] = piles;
      const columns = rest.map((cards) => ({
        cards,
        hidden: Math.max(0, Math.min(hidden, cards.length - 1)),
      }));
      const position = formatPosition({ columns, foundations, waste, stock, pass: 1 });
      return { ...rules, depth: 1, position };
    }),
);

/** A game at a position with as many columns as it lists, and any cards left over in the stock. */
export const at = (position: string, options = {}) =>
  createGame({
    columns: position.split('|').length,
    depth: 1,
    position: position.includes('stock') ? position : `${position}; stock: ...`,
    ...options,
  });

/** The error that an action throws. */
export function thrown(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
