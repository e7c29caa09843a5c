import type { Messages } from './messages.ts';

/** The wording that is registered for a language. */
export interface Locale {
  readonly language: string;
  readonly messages: Messages;
}

interface Registry {
  /** By language tag, in its canonical spelling. */
  readonly locales: Map<string, Messages>;
  readonly listeners: Set<() => void>;
}

/**
 * A language's script and the element's are bundled apart, and either may run first, so they share the
 * registry through the global object.
 */
function registry(): Registry {
  const shared = globalThis as Record<symbol, Registry | undefined>;
  return (shared[Symbol.for('napoleon-solitaire.locales')] ??= { locales: new Map(), listeners: new Set() });
}

/** Undefined if it is not a language tag. It accepts `de_DE`, which some platforms write. */
function readTag(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

export const canonicalTag = (tag: string): string | undefined => readTag(tag)?.baseName;

/** A language with the region that the reader prefers for it, or else the page's: `en` may become `en-AU`. */
export function withRegion(language: string, pageLanguage: string): string {
  const base = readTag(language)?.language;
  const tags = [...(globalThis.navigator?.languages ?? []), pageLanguage].map(readTag);
  return tags.find((tag) => tag?.region && tag.language === base)?.baseName ?? language;
}

/** Gives wording to every table whose `lang` matches. It adds to whatever the language has already. */
export function registerLocale(language: string, messages: Messages): void {
  const tag = canonicalTag(language);
  if (!tag) throw new RangeError(`"${String(language)}" is not a language tag, such as "nl" or "pt-BR".`);
  if (typeof messages !== 'object' || !messages)
    throw new TypeError(`The messages for "${tag}" must be an object, with the keys of defaultMessages.`);
  const { locales, listeners } = registry();
  locales.set(tag, { ...locales.get(tag), ...messages });
  for (const listener of listeners) listener();
}

/** Calls the listener whenever a language is registered, until the signal ends. */
export function watchLocales(listener: () => void, signal: AbortSignal): void {
  const { listeners } = registry();
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/**
 * The locales that a reader of `lang` can use, best first. For `de-AT` they are `de-AT`, `de`, then the German of
 * any other region. Another alphabet of the same language is no match. Corrections to English come last, for anyone.
 */
export function matchingLocales(lang: string): Locale[] {
  const matches = localesFor(lang);
  const messages = registry().locales.get('en');
  return messages && !matches.some(({ language }) => language === 'en')
    ? [...matches, { language: 'en', messages }]
    : matches;
}

function localesFor(lang: string): Locale[] {
  const { locales } = registry();
  const wanted = locales.size ? readTag(lang) : undefined;
  // `und` says that the language is unknown.
  if (!wanted || /^und\b/.test(wanted.baseName)) return [];
  const { language, script } = wanted.maximize();
  const closeness = (tag: string): number => (`${wanted.baseName}-`.startsWith(`${tag}-`) ? tag.length : 0);
  return [...locales]
    .filter(([tag]) => {
      const offered = new Intl.Locale(tag).maximize();
      return offered.language === language && offered.script === script;
    })
    .sort(([a], [b]) => closeness(b) - closeness(a))
    .map(([tag, messages]) => ({ language: tag, messages }));
}
