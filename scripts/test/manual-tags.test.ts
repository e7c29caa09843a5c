import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attributesIn, tablesOn } from '../../packages/element/test/publishing.ts';
import { outputHtml } from '../../site/src/lib/builder-output.ts';

const root = join(import.meta.dirname, '../..');

const examples = globSync(['README.md', 'docs/*.md'], { cwd: root }).flatMap((file) => {
  const blocks = readFileSync(join(root, file), 'utf8').match(/^```(html|md|mdx|markdown)\n.*?^```/gms) ?? [];
  const elements = blocks.flatMap((block) => [
    ...block.matchAll(/<(napoleon-solitaire|iframe)\b.*?<\/\1>/gs),
  ]);
  return elements.map(([html, name]) => ({ file, html, name: name! }));
});

async function expectToSurvive(html: string, name: string) {
  const meant = attributesIn(html, name);
  expect(meant).toHaveLength(1);
  expect(await tablesOn(html, name)).toEqual({ html: meant, markdown: meant, mdx: meant });
}

test('the manual has tags to check', () => expect(examples.length).toBeGreaterThan(8));

test.each(examples)('a tag in $file survives no charset, CommonMark and MDX', ({ html, name }) =>
  expectToSurvive(html, name),
);

test.each([
  ['tag', 'napoleon-solitaire'],
  ['tag', 'script'],
  ['iframe', 'iframe'],
])('so does the builder’s %s, with its <%s>', (format, name) => {
  const attributes = { mode: 'view', deal: '1', moves: '{K♦, Zoë\n\n> and *more*}', 'four-color': '' };
  const design = { title: 'Zoë', attributes, styles: { felt: 'navy', height: '20rem' } };
  return expectToSurvive(outputHtml(format as never, design, 'https://example.org/'), name);
});
