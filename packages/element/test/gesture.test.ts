import { expect, it } from 'vitest';
import { Gesture } from '../src/view/input/gesture.ts';

const spot = { pile: 's', index: 0 };
const here = { x: 100, y: 100 };

function stroke(gesture, { path = [here], time = 0, held = 0, clicks = undefined, grip = {} } = {}) {
  gesture.begin({ pointer: 1, spot, grip, origin: path[0], tolerance: 9, time: time - held });
  gesture.clicks = clicks;
  for (const point of path) gesture.move(1, point);
  return gesture.end(path.at(-1), time).kind;
}

it('takes a small wobble for a tap, and a drag that comes back for a drag', () => {
  expect(stroke(new Gesture(), { path: [here, { x: 105, y: 104 }] })).toBe('tap');
  expect(stroke(new Gesture(), { path: [here, { x: 160, y: 100 }, here] })).toBe('drop');
});

it('forgives a hurried click on the stock, but not a stroke away from it', () => {
  expect([120, 200].map((x) => stroke(new Gesture(), { grip: null, path: [here, { x, y: 100 }] }))).toEqual([
    'tap',
    'nothing',
  ]);
});

it('tells a hold from a tap, except on the stock', () => {
  expect([{}, null].map((grip) => stroke(new Gesture(), { held: 1000, grip }))).toEqual(['hold', 'tap']);
});

it('tells a double-click on a card from two draws', () => {
  const second = (grip) => {
    const gesture = new Gesture();
    stroke(gesture, { grip, clicks: 1 });
    return stroke(gesture, { grip, clicks: 2 });
  };
  expect([{}, null].map(second)).toEqual(['double-click', 'tap']);
});

it('ignores the end of a double-click that began elsewhere, as on a dialog', () => {
  expect(stroke(new Gesture(), { clicks: 2 })).toBe('nothing');
});

it.each([
  ['a quick second tap', { time: 200 }, 'nothing'],
  ['a later tap', { time: 500 }, 'tap'],
  ['a quick tap elsewhere', { time: 200, path: [{ x: 140, y: 100 }] }, 'tap'],
  ['a slow double-click', { time: 900, clicks: 2 }, 'nothing'],
  ['a third click', { time: 900, clicks: 3 }, 'nothing'],
  ['a quick single click', { time: 50, clicks: 1 }, 'tap'],
  ['a quick drag', { time: 50, path: [here, { x: 0, y: 0 }] }, 'drop'],
])('after a tap has moved a card, takes %s for: %s', (_, next, kind) => {
  const gesture = new Gesture();
  stroke(gesture);
  gesture.noteCardMoved();
  expect(stroke(gesture, next)).toBe(kind);
});
