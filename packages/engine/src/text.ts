const QUOTE_LENGTH = 40;

/** Any value as text. An object becomes `[object]` or `[array]`, since its `toString` may throw or mislead. */
export const asText = (value: unknown): string =>
  Object(value) === value ? `[${Array.isArray(value) ? 'array' : typeof value}]` : String(value);

/** A value cut to a length that fits in a message. */
export function excerpt(value: unknown): string {
  const text = asText(value).trim();
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

/** Undoes a word processor's work: odd dashes and spaces, `…`, `×` and invisible characters. Keeps letter case. */
export const tidy = (value: unknown): string =>
  asText(value)
    .replace(/\ufe0e|\ufe0f|[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('…', '...')
    .replaceAll('×', 'x')
    .replace(/\s+/g, ' ')
    .trim();

/** A name reduced to its letters and digits, for comparing. */
export const nameKey = (value: unknown): string =>
  asText(value)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\u02bc/gu, '');

/** `null`, `undefined` and blank text all mean "not given". */
export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && /^[\s\u200b]*$/.test(value));

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export type Params = Readonly<Record<string, string | number | undefined>>;

/** Fills each `{name}` in a template. One pass, so a value that holds braces stays as it is. */
export const fillTemplate = (template: string, params: Params = {}): string =>
  template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(params, name) ? String(params[name] ?? whole) : whole,
  );

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length]!;
}

/** The name that was probably meant, if any is close: it holds the value or is held in it, or is a few edits away. */
export function closeName(value: unknown, names: readonly string[]): string | undefined {
  const key = nameKey(excerpt(value));
  const holds = (whole: string, part: string): boolean => part.length > 3 && whole.includes(part);
  const { name, distance } = nearestName(value, names);
  if (distance <= 1) return name;
  const related =
    names.find((known) => holds(nameKey(known), key)) ?? names.find((known) => holds(key, nameKey(known)));
  const longer = Math.max(key.length, nameKey(name).length);
  return related ?? (distance <= longer / (longer > 9 ? 2.4 : 3) ? name : undefined);
}

/** The name that takes the fewest edits to reach, and how many. */
export function nearestName(value: unknown, names: readonly string[]): { name: string; distance: number } {
  const key = nameKey(excerpt(value));
  return names
    .map((name) => ({ name, distance: editDistance(key, nameKey(name)) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best));
}
