import { createGame } from '@napoleon-solitaire/engine';
import { solve } from '@napoleon-solitaire/solver';
import { expect, it, vi } from 'vitest';
import { withoutVerdict } from '../src/core/advice/answers.ts';
import { Verdicts } from '../src/core/advice/verdicts.ts';
import { matchingLocales } from '../src/core/words/locales.ts';
import { reasonInWords } from '../src/core/words/reasons.ts';
import { Words } from '../src/core/words/words.ts';
import '../src/locales/de.ts';
import '../src/locales/es.ts';
import '../src/locales/fr.ts';

it.each([
  ['en', '9C', 'opens a place for the other 9 of clubs,'],
  ['de', 'JC', 'schafft einen Platz für die Zwillingskarte von Kreuz-Bube,'],
  ['fr', '9C', 'prépare une place pour l’autre 9 de trèfle,'],
  ['es', '9C', 'prepara un sitio para el otro 9 de tréboles,'],
  ['es', 'QH', 'prepara un sitio para la otra reina de corazones,'],
])('in %s, a hint calls the twin of the %s the other', (tag, guest, text) => {
  const words = new Words(null, matchingLocales(tag));
  expect(reasonInWords(words, { code: 'hint-offer', params: { guest, other: 'guest' } })).toContain(text);
});

it.each([
  ['2-f', 'banks the Ace of spades'],
  ['w-3', 'plays the 9 of hearts from the waste'],
  ['1-3', 'uncovers the other 9 of clubs'],
  ['4-3', 'uncovers the 2 of hearts'],
  ['f9D-3', 'brings the 9 of diamonds back into play'],
])('a hint to play %s keeps a sure win to itself', (move, reason) => {
  const position = 'columns: 9C 9C | KS AS | TS | 2H 9S; foundations: 9D; waste: 9H; stock: ...';
  const { state } = createGame({ columns: 4, position });
  const hint = {
    move,
    plan: [move, 's'],
    code: 'hint-to-win',
    params: {},
    reason: 'is part of a sure way to win',
  };
  const plain = withoutVerdict(state, hint);
  expect(plain).toMatchObject({ move, plan: [move], reason });
  expect(plain.code).not.toContain('win');
});

/** The verdicts before and after a move, and how often the solver was asked. */
async function verdictsAround(game, move) {
  const solver = { solve: vi.fn(solve) };
  const verdicts = new Verdicts(solver);
  const { state } = game;
  const before = await verdicts.current({ game, done: [] }, {});
  game.play(move);
  const done = [{ states: [state, game.state], steps: [{ move }] }];
  return [before, await verdicts.current({ game, done }, {}), solver.solve.mock.calls.length];
}

it('does not carry forward a reason that the next move makes untrue', async () => {
  const position = 'columns: QC KS KC | QS KC; foundations: QC JC KS JS KH KH KD KD';
  const [before, after] = await verdictsAround(createGame({ columns: 2, position }), '2-f');
  // The King of spades needed the Queen, which is now free. It is the King on top of him that is stuck.
  expect([before.params.card, after.params.card]).toEqual(['KS', 'KC']);
});

it('does not search again for a loss that took a search to prove', async () => {
  const position = 'columns: QS QH KS KH | -; foundations: KC JS KD JH';
  const game = createGame({ variant: 'forty-thieves', decks: 1, columns: 2, position });
  const [before, after, questions] = await verdictsAround(game, '1-2');
  expect([before.code, after.code, questions]).toEqual(['lost-searched', 'lost-searched', 1]);
});
