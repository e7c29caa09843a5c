import { describe, expect, test } from 'vitest';
import { siteHref } from '../build/markdown/site-links.ts';
import { readSiteSettings } from '../build/settings.ts';

describe('the settings', () => {
  test('name no address by default', () => {
    expect(readSiteSettings({ SITE_URL: '', FEEDBACK_URL: ' ' })).toEqual({ base: '/', port: 4321 });
  });

  test.each([
    [{ BASE_PATH: 'cards' }, '/cards/'],
    [{ BASE_PATH: '/a//b/' }, '/a/b/'],
    [{ SITE_URL: 'http://localhost/cards' }, '/cards/'],
    [{ SITE_URL: 'http://localhost/cards', BASE_PATH: '/' }, '/'],
  ])('find the sub-path in %j', (env, base) => {
    expect(readSiteSettings(env).base).toBe(base);
  });

  test.each([
    ['SITE_URL', 'localhost/cards'],
    ['FEEDBACK_URL', 'javascript:void 0'],
    ['PORT', '80a'],
    ['PORT', '65536'],
  ])('refuse %s=%s', (name, value) => {
    expect(() => readSiteSettings({ [name]: value })).toThrow(`${name} is "${value}"`);
  });
});

test.each([
  ['theming.md#parts', '/cards/docs/theming/#parts'],
  ['./auto-banking.md', '/cards/docs/auto-banking/'],
  ['../site/src/pages/embed/index.astro', '/cards/embed/'],
  ['../site/src/pages/embed/reference.astro#events', '/cards/embed/reference/#events'],
  ['/games/diplomat/', '/cards/games/diplomat/'],
  ['../dist/locales/de.js', '/cards/locales/de.js'],
  ['#size', '#size'],
  ['https://arxiv.org/abs/1906.12314', 'https://arxiv.org/abs/1906.12314'],
  ['../README.md', undefined],
])('a Markdown link to %s leads to %s', (href, expected) => {
  expect(siteHref(href, '/cards/')).toBe(expected);
});
