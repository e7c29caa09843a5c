import { nameKey } from 'napoleon-solitaire/engine';
import { quote } from './words.ts';
import type { Reading } from './reading.ts';

/** The language that the table has built in. */
export const ENGLISH = 'en';

const nameIn = (language: string, tag: string): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(tag)!;

/** What a language's own readers call it. */
export const ownName = (tag: string): string =>
  nameIn(tag, tag).replace(/^./, (letter) => letter.toUpperCase());

const plainKey = (text: string): string => nameKey(text.normalize('NFD'));

/** Which of the offered languages is meant by `de`, `de_AT`, `German` or `Deutsch`. */
export function readLanguage(typed: string, offered: readonly string[]): Reading {
  const key = plainKey(typed.split(/[-_]/)[0]!);
  const value = offered.find((tag) => [tag, ownName(tag), nameIn(ENGLISH, tag)].map(plainKey).includes(key));
  return value
    ? { value }
    : { fault: `The table does not speak ${quote(typed)}. Use one of ${offered.join(', ')}.` };
}
