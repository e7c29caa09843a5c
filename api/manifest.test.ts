import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { attributeNames } from '../packages/element/src/core/config/attributes.ts';

it("has an `@attr` comment in the element's class for every attribute that it reads", () => {
  const manifest = JSON.parse(readFileSync(new URL('../dist/custom-elements.json', import.meta.url), 'utf8'));
  const documented = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
  expect(documented.sort()).toEqual(attributeNames.toSorted());
});
