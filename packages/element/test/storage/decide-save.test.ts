import { resolveRules } from '@napoleon-solitaire/engine';
import { expect, it } from 'vitest';
import { beginSession, ownStep } from '../../src/core/game/session.ts';
import { decideSave } from '../../src/core/storage/decide-save.ts';

function game(id, moves, { deal = '1', given = [] } = {}) {
  const scorecard = { id, stage: moves ? 'playing' : 'fresh', usedUndo: false, usedHint: false };
  const session = beginSession({ rules: resolveRules({}), deal, moves: given }, false, scorecard);
  for (const move of moves.split(' ').filter(Boolean)) session.play([ownStep(move)]);
  return session;
}

const changed = (session) => ({ session, base: 'old', changed: true, onlyLooking: false });
const linked = (options) => ({ session: game('link', '', options), changed: true, onlyLooking: true });
const stored = (session, revision = 'new') => ({ session, revision });

it.each([
  ['write', 'nothing is saved', changed(game('a', 's')), undefined],
  [
    'write',
    'the save is the one that the table knows',
    changed(game('b', '')),
    stored(game('a', 's'), 'old'),
  ],
  [
    'adopt',
    'only the save has changed',
    { ...changed(game('a', 's')), changed: false },
    stored(game('b', '')),
  ],
  ['adopt', 'the save has gone further the same way', changed(game('a', 's')), stored(game('a', 's s'))],
  ['write', 'the table has gone further the same way', changed(game('a', 's s')), stored(game('a', 's'))],
  ['ask', 'one game has gone two ways', changed(game('a', 's')), stored(game('a', '11-f'))],
  ['ask', 'another game is in progress', changed(game('a', 's')), stored(game('b', 's', { deal: '2' }))],
  ['write', 'another game has not been begun', changed(game('a', 's')), stored(game('b', '', { deal: '2' }))],
  ['adopt', 'a link is to the saved deal', linked({}), stored(game('a', 's'))],
  ['adopt', 'a link is to a position of the saved game', linked({ given: ['s'] }), stored(game('a', 's s'))],
  ['ask', 'a link is to other play of the saved deal', linked({ given: ['11-f'] }), stored(game('a', 's'))],
])('says %s when %s', (decision, _, mine, inStorage) => {
  expect(decideSave(mine, inStorage)).toBe(decision);
});
