// What the files in `locales/` are written with. Each is bundled alone, so this imports nothing but types.
import type { Params } from '@napoleon-solitaire/engine';
import type { MessageKey, Messages } from './messages.ts';

/** A template for each of the language's plural categories. `by` names the value that chooses among them. */
type Plural = { readonly by: string; readonly other: string } & {
  readonly [Category in Intl.LDMLPluralRule]?: string;
};

type Entry = string | Plural | ((params: Params) => string);

/** The whole wording in one language. A missing key fails the type check. */
export type Translation = Readonly<Record<MessageKey, Entry>>;

/** Ways to inflect a value, by name. A template asks for one with `{le:card}`. */
export type Forms = Readonly<Record<string, (text: string) => string>>;

const PLACEHOLDER = /\{(?:(\w+):)?(\w+)\}/g;

/** Turns a translation into ordinary `messages`: plurals and inflections become functions. */
export function toMessages(
  language: string,
  translation: Translation,
  forms: Forms = {},
): Required<Messages> {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  const fill = (template: string, params: Params): string =>
    template.replace(PLACEHOLDER, (whole, form: string | undefined, name: string) => {
      const value = params[name] ?? whole;
      if (typeof value === 'number') return numbers.format(value);
      return form ? forms[form]!(value) : value;
    });
  const toMessage = (entry: Entry): Messages[MessageKey] => {
    if (typeof entry === 'object')
      return (params) => fill(entry[plurals.select(Number(params[entry.by]))] ?? entry.other, params);
    return typeof entry === 'string' && /\{\w+:/.test(entry) ? (params) => fill(entry, params) : entry;
  };
  const entries = Object.entries(translation).map(([key, entry]) => [key, toMessage(entry)]);
  return Object.fromEntries(entries) as Required<Messages>;
}

/** The `game-name` message, from names by id. A game that is left out keeps its own name. */
export const gameNames =
  (names: Readonly<Record<string, string>>) =>
  ({ id, name }: Params): string =>
    names[String(id)] ?? String(name);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
