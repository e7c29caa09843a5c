import { SolitaireError } from './errors.ts';
import type { Setting } from './rules.ts';
import { excerpt, isBlank, nameKey, type Params, tidy } from './text.ts';

const isBoolean = ({ min, words }: Setting): boolean => min === undefined && !words;

const wordsOf = (setting: Setting): readonly string[] =>
  isBoolean(setting) ? ['true', 'false'] : (setting.words ?? []);

/** What a setting allows, in words: `a whole number from 1 up or stairs`. */
function describeSetting(setting: Setting): string {
  const { min, max } = setting;
  const numbers = min === undefined ? [] : [`a whole number from ${min} ${max ? `to ${max}` : 'up'}`];
  return [...numbers, ...wordsOf(setting)].join(', ').replace(/, (?!.*, )/, ' or ');
}

/** The same as the values of an error: in English, and in parts for other languages. */
export const allowedParams = (setting: Setting): Params => ({
  allowed: describeSetting(setting),
  min: setting.min,
  max: setting.max,
  choices: wordsOf(setting).join(' '),
});

/** The meaning of a boolean as people write it, or undefined if it has none. */
export function readBoolean(name: string, value: unknown): boolean | undefined {
  const text = tidy(value).toLowerCase();
  if (/^(true|yes|on|)$/.test(text) || nameKey(text) === nameKey(name)) return true;
  return /^(false|no|off)$/.test(text) ? false : undefined;
}

function readValue(name: string, setting: Setting, value: unknown): string | number | boolean | undefined {
  if (isBoolean(setting)) return readBoolean(name, value);
  const { min = Infinity, max = Number.MAX_SAFE_INTEGER, words } = setting;
  const text = tidy(value);
  if (!/^\d+$/.test(text)) return words?.find((word) => nameKey(word) === nameKey(text));
  return Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
}

/** The clean value of a setting, or undefined when none is given. */
export function parseSetting(
  name: string,
  setting: Setting,
  value: unknown,
): string | number | boolean | undefined {
  if (value === undefined || value === null || (isBlank(value) && !isBoolean(setting))) return undefined;
  const clean = readValue(name, setting, value);
  if (clean !== undefined) return clean;
  const params = { value: excerpt(value), ...allowedParams(setting) };
  throw new SolitaireError('bad-value', params, { option: name });
}
