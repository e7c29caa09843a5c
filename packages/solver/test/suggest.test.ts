import {
  applyMove,
  cardName,
  createGame,
  formatMove,
  hiddenCount,
  isWon,
  liftedCards,
  parseMove,
  safeBankingMoves,
  variants,
} from '@napoleon-solitaire/engine';
import { describe, expect, it, vi } from 'vitest';
import { playOut } from '../bench/self-play.ts';
import { suggest } from '../src/index.ts';
import { playerFor } from '../src/hints/player.ts';
import { label, pick, randomRules, randomSource, shapeOf, shuffled, smallGame } from './support.ts';

/** `suggest` with nothing remembered from earlier calls. */
async function freshSuggest() {
  vi.resetModules();
  return (await import('../src/index.ts')).suggest;
}

function bankSafely(game) {
  for (let safe; ([safe] = safeBankingMoves(game.rules, game.state)) && safe;)
    game.play(formatMove(safe.move));
}

/** The same game, had the cards not yet seen been dealt in another order. */
function withUnseenShuffled(random, { rules, startState, moves, state }) {
  const inStock = state.pass === 1 ? state.stock.length : 0;
  const unseen = shuffled(random, [
    ...state.columns.flatMap(({ cards, hidden }) => cards.slice(0, hidden)),
    ...state.stock.slice(0, inStock),
  ]);
  const replace = (cards, count) => cards.map((card, at) => (at < count ? unseen.pop() : card));
  const start = {
    ...startState,
    columns: startState.columns.map(({ cards, hidden }, at) => ({
      cards: replace(cards, state.columns[at].hidden),
      hidden,
    })),
    stock: replace(startState.stock, inStock),
  };
  return {
    rules,
    moves,
    startState: start,
    state: moves.reduce((at, move) => applyMove(rules, at, parseMove(move)), start),
  };
}

/** Follows hints to the end, and fails if a position comes up twice. */
async function followHints(game, afterMove = () => {}) {
  const seen = new Set();
  for (let hint; (hint = await suggest(game));) {
    // Having looked through the stock, a player is not back where they were.
    const shape = shapeOf(game.rules, game.state) + (game.state.pass > 1);
    if (seen.has(shape)) expect.fail(`Went round in a circle: ${label(game)}`);
    seen.add(shape);
    const before = game.state;
    game.play(hint.move);
    afterMove(hint, before);
  }
}

const gameAt = (position, rules) =>
  createGame({
    variant: 'little-napoleon',
    decks: 1,
    columns: position.split('|').length,
    position,
    ...rules,
  });

describe('suggest', () => {
  it('gives the same answer however the unseen cards lie, and whatever it was asked before', async () => {
    const random = randomSource(3);
    const games = [
      ...variants.slice(0, 8).map(({ id }) => createGame({ variant: id, deal: 3 })),
      ...Array.from({ length: 8 }, () =>
        createGame({ ...randomRules(random), decks: 1 + random(2), deal: 3 }),
      ),
    ];
    const other = await freshSuggest();
    for (const game of games) {
      for (let hint; game.moveCount < 50 && (hint = await suggest(game));) {
        if (!random(5)) expect(await other(withUnseenShuffled(random, game)), label(game)).toEqual(hint);
        if (!random(20)) game.undo();
        else game.play(random(6) ? hint.move : pick(random, game.legalMoves));
      }
    }
  });

  it('leads where the benchmark of its advice assumes', async () => {
    for (const variant of ['napoleons-shoulder', 'klondike-draw-3']) {
      const game = createGame({ variant, deal: 5 });
      await followHints(game);
      expect(game.state).toEqual(playOut(game.rules, game.startState, playerFor(game.rules)));
    }
  });

  it.each([
    ['off', () => {}],
    ['on', bankSafely],
  ])('never goes round in a circle, with auto-banking %s', async (name, autoBank) => {
    const random = randomSource(name.length);
    let won = 0;
    for (let trial = 0; trial < 120; trial++) {
      const game = smallGame(random, 10 + random(16), { columns: 2 + random(4) });
      await followHints(game, () => autoBank(game));
      if (isWon(game.state)) won++;
    }
    expect(won).toBeGreaterThan(40);
  });

  it('comes to an end after the player has gone another way', async () => {
    const random = randomSource(4);
    for (let trial = 0; trial < 120; trial++) {
      const game = smallGame(random, 10 + random(16), { columns: 2 + random(4) });
      for (let step = random(30); step && game.legalMoves.length; step--)
        game.play(pick(random, game.legalMoves));
      for (let hint; game.moveCount < 1000 && (hint = await suggest(game)); bankSafely(game))
        game.play(hint.move);
      expect(game.moveCount, label(game)).toBeLessThan(1000);
    }
  });

  it('still advises a move that the player has made and taken back thousands of times', async () => {
    const position = 'columns: KH 9H QS JH | QH | KS | TH 8H; foundations: KC KD JS 7H';
    const moves = Array(4000).fill(['1-2', '2-1']).flat();
    const game = gameAt(position, { moves, takeBack: false, spaces: 'waste' });
    await followHints(game);
    expect(game.status).toBe('won');
  });

  it('gives up when moves are left but none leads anywhere, and when the game is won', async () => {
    const game = gameAt('columns: 9H TH KH QH JS | JH KS QS; foundations: KC KD 9S 8H; waste: TS', {
      takeBack: false,
      passes: 'unlimited',
      spaces: 'waste',
    });
    await followHints(game);
    expect(game.status).toBe('playing');
    expect(await suggest(gameAt('columns: - | -; foundations: KC KD KS KH'))).toBeUndefined();
  });
});

describe('reasons', () => {
  it('name what a move is for', async () => {
    const game = gameAt('columns: #AH 5S 4D | 5C | 6H | KD; foundations: -; waste: ... KC', {
      spaces: 'waste',
    });
    expect(await suggest(game)).toEqual({
      move: '1-2',
      reason: 'is a step towards turning up a card in column 1',
      code: 'hint-to-turn-up',
      params: { column: 1 },
      plan: ['1-2', '1-3'],
    });
    game.play('1-2');
    expect(await suggest(game)).toMatchObject({ move: '1-3', reason: 'turns up a card in column 1' });
  });

  it('are true: each names what the move does, or what later hints do', async () => {
    const codes = new Set();
    for (const variant of ['little-napoleon', 'klondike', 'little-forty']) {
      const game = createGame({ variant, deal: 6 });
      const promised = new Set();
      await followHints(game, ({ move: text, code, params, reason }, before) => {
        const { from, to, count } = parseMove(text);
        const card = count && liftedCards(before, from, count)[0];
        const left = before.columns[from]?.cards.slice(0, -count);
        const done = [
          text === 's' && (before.stock.length ? 'draw ' : 'redeal '),
          to === 'f' && `bank ${card}`,
          from === 'w' && `waste ${card}`,
          from === card && `take-back ${card}`,
          hiddenCount(game.state) < hiddenCount(before) && `turn-up ${from + 1}`,
          left?.length === 0 && `space ${from + 1}`,
          left?.length && `uncover ${left.at(-1)}`,
          card && before.columns[to]?.cards.at(-1)?.[1] === card[1] && `suit ${card}`,
        ];
        const claim = `${code.replace(/^hint-(to-)?/, '')} ${params.card ?? params.column ?? ''}`;
        for (const fact of done) promised.delete(fact);
        if (code.startsWith('hint-to-')) promised.add(claim);
        else expect(done).toContain(claim);
        expect(reason).toContain(params.card ? cardName(params.card) : (params.column ?? 'stock'));
        codes.add(code);
      });
      expect(promised, variant).toEqual(new Set());
    }
    expect(codes.size).toBeGreaterThan(9);
  });
});
