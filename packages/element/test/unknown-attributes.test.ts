import { expect, it } from 'vitest';
import { attributeNames } from '../src/core/config/attributes.ts';
import { isUnknown, meantBy, refuseMisnamed } from '../src/core/config/unknown-attributes.ts';

it.each([
  ['varient', 'variant'],
  ['game', 'variant'],
  ['cols', 'columns'],
  ['colums', 'columns'],
  ['deal-number', 'deal'],
  ['seed', 'deal'],
  ['dael', 'deal'],
  ['facedown', 'face-down'],
  ['move', 'moves'],
  ['face-dawns', 'face-down'],
])('takes %s for %s, which chooses the game', (name, meant) => {
  expect(isUnknown(name)).toBe(true);
  expect(() => refuseMisnamed({ unknownAttributes: `src ${name}` })).toThrow(
    `"${name}". Did you mean "${meant}"?`,
  );
});

it('lets a wrong name pass where the right one is given too', () => {
  expect(() => refuseMisnamed({ unknownAttributes: 'game', variant: 'klondike' })).not.toThrow();
});

it.each([
  ['four-colour', 'four-color'],
  ['storagekey', 'storage-key'],
  ['storage_key', 'storage-key'],
  ['no-undo', 'forbid'],
  ['language', 'lang'],
  ['rating', undefined],
  ['src', undefined],
  ['type', undefined],
  ['rules', undefined],
  ...['detail', 'drawer', 'paused', 'classes', 'module', 'states', 'positive'].map((word) => [
    word,
    undefined,
  ]),
])('does not know %s, but lets the game be played', (name, meant) => {
  expect([isUnknown(name), meantBy(name)]).toEqual([true, meant]);
  expect(() => refuseMisnamed({ unknownAttributes: name })).not.toThrow();
});

it('has nothing against its own attributes, those of HTML, or those of frameworks', () => {
  const others = `id class style title lang dir role slot part name hidden inert tabindex itemprop onclick
    aria-label data-deal data-v-7ba5bd90 x-data x-cloak v-cloak :deal @solitaire-win [deal] (click) hx-get _ _ngcontent-c1
    ng-reflect-deal ngskiphydration cdkdrag mattooltip wire:ignore q:id phx-hook b-3xxtam6d07 defer-hydration jsaction
    classname key ref node`.split(/\s+/);
  expect([...attributeNames, ...others].filter(isUnknown)).toEqual([]);
});

it.each(attributeNames)('knows %s with a letter doubled, or its last two swapped', (name) => {
  const typos = [name.replace(/./, '$&$&'), name.replace(/(.)(.)$/, '$2$1')].filter((typo) => typo !== name);
  for (const typo of typos) expect([isUnknown(typo), meantBy(typo)], typo).toEqual([true, name]);
});
