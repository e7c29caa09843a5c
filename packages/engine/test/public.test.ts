import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

it('publishes no name, of a value or a type, that the manual lacks', () => {
  const lists = [...read('../src/public.ts').matchAll(/^export \{([^}]*)\}/gm)];
  const names = lists.flatMap(([, list]) => list.match(/\w+/g)).filter((word) => word !== 'type');
  const manual = read('../../../docs/engine.md');
  expect(names).toContain('createGame');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
