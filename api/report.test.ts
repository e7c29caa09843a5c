import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { describeEntries } from './entry-types.ts';
import { linesMissing, pinAdditions, readPinned } from './pinned.ts';

const scratch = mkdtempSync(join(tmpdir(), 'api-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const reportOf = (index, others = {}) =>
  describeEntries({ entry: join(folderOf({ 'index.d.ts': index, ...others }), 'index.d.ts') });

const RELEASED = `
  interface Pile { readonly cards: readonly string[] }
  type Code = 'stuck' | 'lost';
  export interface Transfer { readonly from: number | 'w'; readonly to: number }
  export type Move = 's' | Transfer;
  export interface State { readonly waste: Pile; readonly pass: number }
  export interface Result { code: Code }
  export declare function judge(state: State, move: Move): Code | undefined;
  export declare function deal(): State;
  export {};`;
const released = reportOf(RELEASED);

describe('the report of types', () => {
  it('ignores files, private names, comments and order', () => {
    const moved = reportOf(
      `export type { Move, Result, State, Transfer } from './inner.js'; export { deal, judge } from './inner.js';`,
      {
        'inner.d.ts': `
          export type Heap = Readonly<{ cards: ReadonlyArray<string> }>;
          export type Why = 'lost' | 'stuck';
          /** A comment. */
          export type Move = Transfer | 's';
          export interface Transfer { readonly to: number; readonly from: 'w' | number }
          export interface State { readonly pass: number; readonly waste: Heap }
          export type Result = { code: Why };
          export declare const judge: (position: State, tried: Move) => undefined | Why;
          export declare function deal(): State;`,
      },
    );
    expect([linesMissing(moved, released), linesMissing(released, moved)]).toEqual([[], []]);
  });

  it.each([
    ['a removed export', 'export declare function deal', 'declare function deal', 'deal(): State'],
    ['a new kind of move', "'s' | Transfer", "'s' | 'cell' | Transfer", "Move: 's' | Transfer"],
    ['a new required member', 'to: number', 'to: number; kind: string', 'Transfer needs from, to'],
    ['a member of another type', 'pass: number', 'pass: string', 'State.pass: (readonly) number'],
    [
      'a change in a private type',
      'readonly string[]',
      'string',
      'State.waste.cards: (readonly) ReadonlyArray<string>',
    ],
    ['a lost word', "'stuck' | 'lost'", "'stuck' | 'over'", "Result.code may be 'lost'"],
    ['a new required argument', 'deal()', 'deal(seed: number)', 'deal(): State'],
  ])('loses a line to %s', (_, before, after, line) => {
    expect(linesMissing(reportOf(RELEASED.replace(before, after)), released)).toContain(`entry.txt: ${line}`);
  });

  it.each([
    ['an export of a private type', 'interface Pile', 'export interface Pile', 'Pile: object'],
    ['an optional argument', 'deal()', 'deal(seed?: number)', 'deal(argument 1?): number | undefined'],
    [
      'an optional member',
      'pass: number',
      'pass: number; cells?: number',
      'State.cells?: number | undefined',
    ],
  ])('only gains lines from %s', (_, before, after, line) => {
    const grown = reportOf(RELEASED.replace(before, after));
    expect(linesMissing(grown, released)).toEqual([]);
    expect(linesMissing(released, grown)).toContain(`entry.txt: ${line}`);
  });
});

describe('the update', () => {
  it('records an addition', () => {
    const folder = folderOf({ 'names.txt': 'part bar\n' });
    expect(pinAdditions({ names: ['part bar', 'part card'] }, folder)).toEqual(['names.txt: part card']);
    expect(readPinned(folder)).toEqual({ names: ['part bar', 'part card'] });
  });

  it('refuses to drop a line, and then records nothing', () => {
    const folder = folderOf({ 'names.txt': 'part bar\n' });
    expect(() => pinAdditions({ names: ['part card'] }, folder)).toThrow('names.txt: part bar');
    expect(readPinned(folder)).toEqual({ names: ['part bar'] });
  });
});
