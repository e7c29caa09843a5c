import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usersPages } from '../../site/src/lib/manual-pages.ts';
import { readSources } from '../build/compiler.ts';
import { manifest } from '../build/manifest.ts';
import { root } from '../build/paths.ts';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** The source of each entry that has types. `dist/types` mirrors `packages`, and German stands for every language. */
const entries = Object.entries(JSON.parse(read('package.json')).exports)
  .filter(([, { types }]) => types)
  .map(([path, { types }]) => ({
    name: join('napoleon-solitaire', path),
    source: join(root, types.replace('dist/types', 'packages').replace('.d.ts', '.ts').replace('*', 'de')),
  }));

const { exportsOf } = readSources(entries.map(({ source }) => source));
const exported = entries.map(({ name, source }) => [name, exportsOf(source)]);
const element = JSON.parse(manifest()).modules[0].declarations.find(({ tagName }) => tagName);

test('is as public-interface.txt lists it', async () => {
  const lists = [
    ...exported,
    ['attribute', element.attributes],
    ['property', element.members.filter(({ kind }) => kind === 'field')],
    ['method', element.members.filter(({ kind }) => kind === 'method')],
    ['event', element.events],
    ['part', element.cssParts],
    ['CSS property', element.cssProperties],
  ];
  const lines = lists.flatMap(([label, items]) => items.map(({ name }) => `${label}: ${name}\n`).sort());
  await expect(lines.join('')).toMatchFileSnapshot(join(root, 'public-interface.txt'));
});

// The element's own members need no such test: the site's reference is made from the manifest.
test.each(exported)('the manual names, as code, every export of %s', (_, symbols) => {
  const pages = Object.values(usersPages).flat();
  const code = pages.flatMap((page) => read(`docs/${page}.md`).match(/```.*?```|`.*?`/gs) ?? []);
  const named = new Set(code.join(' ').match(/\w+/g));
  expect(symbols.map(({ name }) => name).filter((name) => name !== 'default' && !named.has(name))).toEqual(
    [],
  );
});
