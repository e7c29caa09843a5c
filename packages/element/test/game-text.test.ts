import { formatPosition, resolveRules, SolitaireError } from '@napoleon-solitaire/engine';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyWalk, seeded, thrown, walk } from '../../engine/test/arbitraries.ts';
import { gameAsTag, gameAsText, readGameText } from '../src/core/play/game-text.ts';
import { beginSession } from '../src/core/play/session.ts';

const shoulder = resolveRules({});

it('reads back every copy that it writes, with or without its line breaks', async () => {
  const property = fc.property(anyWalk, fc.boolean(), (plan, placed) => {
    const game = walk(plan);
    const position = placed ? formatPosition(game.startState) : undefined;
    const start = { rules: game.rules, deal: placed ? '1' : game.deal, position, moves: game.moves };
    const session = beginSession(start, false);
    const text = gameAsText(session);
    for (const copy of [
      gameAsTag(session),
      text,
      text.replaceAll('\n', ' '),
      `\ufeff${text.toUpperCase()}\r\n`,
    ]) {
      expect(readGameText(copy, shoulder)).toEqual(start);
    }
  });
  await fc.assert(property, seeded(40));
});

it.each([
  ['', 'bad-deal'],
  ['a = b', 'bad-deal'],
  ['variant: klondike', 'bad-deal'],
  ['see this deal: 5', 'unknown-option'],
  ['deal: 5 colour: red', 'unknown-option'],
  ['deal: 1 moves: s 1-2', 'wrong-rank'],
])('refuses "%s"', (text, code) => {
  expect(thrown(() => readGameText(text, shoulder)).code).toBe(code);
});

it('gives a start or a coded error for any text', async () => {
  const pieces = [
    'deal',
    'moves',
    'position',
    'columns',
    '__proto__',
    ':',
    '=',
    '"',
    ' ',
    '1',
    's',
    '<',
    '...',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
    let deal;
    try {
      ({ deal } = readGameText(parts.join(''), shoulder));
    } catch (error) {
      expect(error).toBeInstanceOf(SolitaireError);
      return;
    }
    expect(deal).toMatch(/^\d+$/);
  });
  await fc.assert(property, seeded(2000));
});
