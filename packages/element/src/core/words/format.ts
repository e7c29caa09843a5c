// Fills in messages. The script of each language bundles this file, so it imports nothing but types.
import type { Params } from '@napoleon-solitaire/engine';
import type { Message, Messages } from './messages.ts';

/** Ways to inflect a value, by name. A template asks for one with `{le:card}`. */
export type Forms = Readonly<Record<string, (text: string) => string>>;

interface Grammar {
  /** The language that the message is written in. */
  readonly plurals: string;
  /** The language and region whose way of writing numbers is wanted. */
  readonly numbers: string;
  readonly forms?: Forms;
}

/** An `Intl` object is slow to make, so one is kept for each language. */
function perLanguage<T>(make: (language: string) => T): (language: string) => T {
  const made = new Map<string, T>();
  return (language) => made.get(language) ?? made.set(language, make(language)).get(language)!;
}

const pluralRules = perLanguage((language) => new Intl.PluralRules(language));
const numberFormat = perLanguage((language) => new Intl.NumberFormat(language));

export const formatNumber = (count: number, language: string): string => numberFormat(language).format(count);

const PLACEHOLDER = /\{(?:(\w+):)?(\w+)\}/g;

export function formatMessage(message: Message, params: Params, grammar: Grammar): string {
  if (typeof message === 'function') return String(message(params));
  const template =
    typeof message === 'object'
      ? (message[pluralRules(grammar.plurals).select(Number(params[message.by]))] ?? message.other)
      : String(message);
  // One pass, so that a value with braces in it stays as it is.
  return template.replace(PLACEHOLDER, (whole, form: string | undefined, name: string) => {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined) return whole;
    if (typeof value === 'number') return formatNumber(value, grammar.numbers);
    return form ? (grammar.forms?.[form]?.(value) ?? whole) : value;
  });
}

/** Turns each message that asks for a form into a function, which any table can use without knowing the forms. */
export function withForms(language: string, messages: Required<Messages>, forms: Forms): Required<Messages> {
  const grammar = { plurals: language, numbers: language, forms };
  const bind = (message: Message): Message =>
    typeof message !== 'function' && /\{\w+:/.test(JSON.stringify(message))
      ? (params) => formatMessage(message, params, grammar)
      : message;
  const entries = Object.entries(messages).map(([key, message]) => [key, bind(message)]);
  return Object.fromEntries(entries) as Required<Messages>;
}

/** The `game-name` message, from names by id. A game that is left out keeps its own name. */
export const gameNames =
  (names: Readonly<Record<string, string>>) =>
  ({ id, name }: Params): string =>
    names[String(id)] ?? String(name);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
