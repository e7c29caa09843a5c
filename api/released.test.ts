import { expect, it } from 'vitest';
import { describePackage } from './describe-package.ts';
import { linesMissing, readPinned } from './pinned.ts';

// This reads dist/, so build first.
const current = await describePackage(`${import.meta.dirname}/..`);
const pinned = readPinned();

it('keeps every released name and shape', () => {
  expect(linesMissing(current, pinned), 'Released, and now gone or changed').toEqual([]);
});

it('has recorded every addition', () => {
  expect(linesMissing(pinned, current), 'If these should be public, run `npm run api:update`').toEqual([]);
});
