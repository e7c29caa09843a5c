import { createGame } from '@napoleon-solitaire/engine';
import { expect, it } from 'vitest';
import { cuesFor } from '../src/view/sound/cues.ts';

function heard(moves, landings, effect?) {
  const game = createGame({ columns: 2, position: 'columns: AH 7S | 8D; stock: ...' });
  const last = game.state;
  const states = moves.map((move) => game.play(move) && game.state);
  return cuesFor(last, { states, effect }, landings).map(({ name, at }) => `${name} ${at}`);
}

it('gives each move its sound, in time with the cards', () => {
  expect(heard(['s', '1-2', '1-f'], [200, 400, 600], 'celebrate')).toEqual([
    'draw 0',
    'place 200',
    'bank 400',
    'win 600',
  ]);
});

it('makes one sound of moves that are shown at once, and none for a game that just appears', () => {
  expect([heard(['s', '1-2', '1-f'], []), heard(['s'], [], 'appear')]).toEqual([['draw 0'], []]);
});
