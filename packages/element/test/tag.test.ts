import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../../engine/test/arbitraries.ts';
import { readTags, writeTag } from '../src/text.ts';
import { tablesOn } from './publishing.ts';

const AWKWARD = [
  'K♦',
  'Zoë',
  '🂡',
  '"',
  "'",
  '<b>',
  '&amp;',
  '\n',
  '\n\n',
  '\n> ',
  '\n# ',
  '    ',
  '`',
  '*',
  '\\',
  '|',
];
const TEMPLATE_SIGNS = ['{', '}', '{{', '{%', '%}'];

const anyText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD, ...TEMPLATE_SIGNS), fc.string()), {
    minLength: 1,
    maxLength: 8,
  })
  .map((pieces) => `a${pieces.join('')}`);

it('writes a tag that means the same in HTML with no charset, in CommonMark and in MDX', async () => {
  const anyAttributes = fc.record(
    { 'game-name': anyText, moves: anyText, style: anyText },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(anyAttributes, async (generated) => {
    const attributes = { ...generated, coach: '' };
    const tag = writeTag(attributes);
    expect(tag).not.toMatch(/\{[{%]/);
    expect(readTags(tag)).toEqual([attributes]);
    expect(await tablesOn(tag)).toEqual({ html: [attributes], markdown: [attributes], mdx: [attributes] });
  });
  await fc.assert(property, seeded(100));
});

it('is tested by parsers that do spoil a careless tag', async () => {
  const { html } = await tablesOn('<napoleon-solitaire marks="K♦"></napoleon-solitaire>');
  expect(html).toEqual([{ marks: 'Kâ™¦' }]);
  const { markdown } = await tablesOn('<napoleon-solitaire\n  deal="1"\n></napoleon-solitaire>');
  expect(markdown).toEqual([]);
  await expect(tablesOn('<napoleon-solitaire style="height: 9em"></napoleon-solitaire>')).rejects.toThrow(
    'style',
  );
});
