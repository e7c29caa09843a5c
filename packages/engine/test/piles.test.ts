import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  applyMove,
  asSource,
  asTarget,
  formatPile,
  foundationPile,
  hasPile,
  isDraw,
  legalMoves,
  liftedCards,
  parsePile,
  pileContents,
  pileKind,
  pileVersion,
  sourcePile,
  targetPile,
} from '../src/index.ts';
import { anyWalk, at, seeded, walk } from './arbitraries.ts';

const pilesOf = ({ columns, foundations }) => [
  's',
  'w',
  ...foundations.map((_, slot) => foundationPile(slot)),
  ...columns.keys(),
];

it('tells the kinds apart, however a pile or a move names them', () => {
  expect([0, 11, 's', 'w', 'f1', 'f', '7H'].map(pileKind)).toEqual([
    ...['column', 'column', 'stock', 'waste'],
    ...['foundation', 'foundation', 'foundation'],
  ]);
});

it('writes each pile as people do, and reads it back', () => {
  const { state } = at('columns: 9S | -', { decks: 1 });
  const names = pilesOf(state).map(formatPile);
  expect(names).toEqual(['s', 'w', 'f1', 'f2', 'f3', 'f4', '1', '2']);
  expect(names.map(parsePile)).toEqual(pilesOf(state));
  expect([...names, 'f5', '3'].filter((name) => !hasPile(state, parsePile(name)))).toEqual(['f5', '3']);
});

it('finds the piles at both ends of every legal move', async () => {
  const property = fc.property(anyWalk, (plan) => {
    const { rules, state } = walk(plan);
    for (const move of legalMoves(rules, state).filter((each) => !isDraw(each))) {
      const lifted = liftedCards(state, move.from, move.count);
      const [from, to] = [sourcePile(state, move.from), targetPile(state, move.to, lifted[0])];
      const after = applyMove(rules, state, move);
      expect([asSource(state, from), asTarget(to)]).toEqual([move.from, move.to]);
      expect(pileContents(state, from).cards.slice(-move.count)).toEqual(lifted);
      expect(pileContents(after, to).cards.slice(-move.count)).toEqual(lifted);
      if (rules.spaces === 'auto') continue;
      const touched = pilesOf(state).filter((pile) => pileVersion(state, pile) !== pileVersion(after, pile));
      expect(new Set(touched)).toEqual(new Set([from, to]));
    }
  });
  await fc.assert(property, seeded(60));
});
