import { readdirSync, readFileSync } from 'node:fs';
import { createGame, dailyDeal } from 'napoleon-solitaire/engine';
import { describe, expect, test } from 'vitest';
import { readAddress, writeFragment } from 'napoleon-solitaire/text';
import { lossesIn, makers, withNewGame } from '../src/lib/builder-making.ts';
import { contrastRatio } from '../src/lib/contrast.ts';
import { readFrameFaces } from '../src/lib/frame-faces.ts';
import { readLanguage } from '../src/lib/language-names.ts';
import { elementManifest } from '../src/lib/manifest.ts';
import { shortStyleName, styleKind } from '../src/lib/style-names.ts';

test('contrast is as WCAG 2 defines it', () => {
  expect(contrastRatio([0, 0, 0], [255, 255, 255])).toBeCloseTo(21);
  expect(contrastRatio([255, 255, 255], [118, 118, 118])).toBeCloseTo(4.54);
});

test('the manifest’s default colours, on which the warnings rest, are those of the style sheets', () => {
  const folder = new URL('../../packages/element/src/view/styles/', import.meta.url);
  const css = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join();
  const colours = elementManifest.cssProperties.filter(
    ({ name }) => styleKind(shortStyleName(name)) === 'colour',
  );
  expect(colours.length).toBeGreaterThan(10);
  expect(colours.filter((colour) => !css.includes(`var(${colour.name}, ${colour.default})`))).toEqual([]);
});

test('any text comes back from an address as it went in', () => {
  const values = { moves: 's {One, two & 100% + #3} s', 'game-name': 'a=b&amp;c é', coach: '' };
  const address = new URL(writeFragment(values), 'http://localhost/');
  expect(readAddress(address, Object.keys(values))).toEqual({ given: values });
});

test.each(['de', 'DE', 'de-AT', 'de_DE', 'German', 'deutsch'])('"%s" is German', (typed) => {
  expect(readLanguage(typed, ['en', 'de'])).toEqual({ value: 'de' });
});

test.each([
  ['cards/{card}.svg', true],
  ['https://own.test/{card}.svg', true],
  ['https://other.test/{card}.svg', false],
  ['//other.test/{card}.svg', false],
  [' \\\\other.test/{card}.svg', false],
  ['https://own.test{card}/', false],
  ['https://own.test@other.test/{card}', false],
  ['data:image/svg+xml,{card}', false],
])('a frame may take its faces from %s: %s', (faces, isAllowed) => {
  expect(!readFrameFaces(faces, 'https://own.test/frame/').fault).toBe(isAllowed);
});

describe('keeping what was played', () => {
  const { rules } = createGame();
  const played = (turns, start = {}, undone = 0) =>
    ({ start: { rules, deal: '1', moves: [], ...start }, turns, undone }) as never;

  test('a position replaces the deal and the moves, and leaves out what was undone', () => {
    expect(
      makers.position({ deal: '1', moves: 's', mode: 'replay', felt: 'red' }, played(['s', 's'], {}, 1)),
    ).toEqual({
      felt: 'red',
      position: createGame({ deal: 1, moves: 's' }).position,
    });
  });

  test.each([
    [{ mode: 'view', moves: '{First} s {Look}' }, ['s'], '{Look}'],
    [{ mode: 'view', moves: 's {One} {Two}' }, ['s'], '{One} {Two}'],
    [{ solution: '{Look.} {Which?} s' }, [], '{Look.} {Which?}'],
    [{ solution: '{Which?} s {Yes}' }, [], '{Which?}'],
    [{ mode: 'replay', moves: 's {One} s {Two}' }, ['s', 's'], '{One}'],
    [{ mode: 'replay', moves: '{First} s s {Two}' }, ['s', 's'], undefined],
  ])('a position from %j keeps what is said of it', (values, moves, caption) => {
    expect(makers.position(values, played(['s'], { moves })).moves).toBe(caption);
  });

  test('a replay keeps the comments as far as it keeps to the line', () => {
    const values = { moves: '{Look} s {One} s {Two}' };
    const start = { moves: ['s', 's'] };
    expect(makers.replay(values, played(['s', 's', 's +11-f'], start))?.moves).toBe(
      '{Look} s {One} s {Two} s 11-f',
    );
    expect(makers.replay(values, played(['s', '11-f'], start))?.moves).toBe('{Look} s {One} 11-f');
    expect(makers.replay({}, played([]))).toBeUndefined();
  });

  test.each([0, 1, 2])('a replay that is stepped back by %i keeps its whole line', (undone) => {
    const values = { deal: '1', mode: 'replay', moves: '{Look} s {One} s {Two}' };
    expect(makers.replay(values, played(['s', 's'], { moves: ['s', 's'] }, undone))).toEqual(values);
  });

  test.each([
    ['position', { moves: '{Look} s {One} s {Two}' }, ['s'], 'This leaves out {Look} and {Two}.'],
    ['diagram', { moves: '{Look} s {One} s {Two}' }, ['s'], 'This leaves out {Look} and {Two}.'],
    ['replay', { moves: 's {One} s {Two}' }, ['s', '11-f'], 'This leaves out {Two}.'],
    ['replay', { solution: 's {Yes}' }, ['s'], 'This leaves out the solution “s {Yes}”.'],
    ['puzzle', { deal: '1', moves: 's {One} s {Two}', solution: 's {Yes}' }, ['s', 's', '11-f'], ''],
    ['diagram', { deal: 'daily' }, [], 'The deal is no longer “daily”: readers always get these cards.'],
  ])('a %s from %j names what it takes out', (name, values, turns, losses) => {
    expect(lossesIn(values, makers[name](values, played(turns, { moves: ['s', 's'] })))).toBe(losses);
  });

  test('a puzzle’s answer holds an automatic move only if a later one needs it', () => {
    const start = {
      rules: { ...rules, decks: 1, columns: 3 },
      position: 'columns: 5H AS | 6C | 9D AC; stock: ...',
    };
    const answer = (turns) => makers.puzzle({}, played(turns, start))?.solution;
    expect(answer(['s +1-f +3-f'])).toBe('s');
    expect(answer(['s +1-f +3-f', '1-2'])).toBe('s 1-f 1-2');
  });

  test.each([
    [{ daily: dailyDeal(), winnable: true }, { deal: 'daily-winnable' }],
    [{ daily: '20250102' }, { deal: 'daily:2025-01-02' }],
    [{ daily: '20250102', winnable: true }, { deal: 'daily-winnable:2025-01-02' }],
    [
      { daily: '20250102', moves: ['s'] },
      { deal: '1', moves: 's' },
    ],
  ])('the daily %j is written as %j', (start, values) => {
    expect(withNewGame({}, played([], start))).toEqual(values);
  });

  test('a puzzle gains each answer once, and loses those of another deal', () => {
    const values = { deal: '1', solution: 's {Draw / turn}' };
    expect(makers.puzzle(values, played(['s']))).toBeUndefined();
    expect(makers.puzzle(values, played(['11-f']))?.solution).toBe('s {Draw / turn} / 11-f');
    expect(makers.puzzle(values, played(['s'], { deal: '2' }))).toEqual({ deal: '2', solution: 's' });
  });
});
