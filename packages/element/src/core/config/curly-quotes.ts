// Editors curl quotes. HTML then keeps them in the value, ends it at a space, and takes the other words for names.
import { excerpt, SolitaireError } from '@napoleon-solitaire/engine';
import { type Given, propertyNames } from './attributes.ts';

const CURLY_QUOTE = /[“”„‘’«»″]/;

export const hasCurlyQuote = (text: string): boolean => CURLY_QUOTE.test(text);

export const isInCurlyQuotes = (value: unknown): boolean =>
  typeof value === 'string' && hasCurlyQuote(value.charAt(0)) && !value.includes(' ');

/** The error for a value that curly quotes have cut short, or for the one at fault if they are around it. */
export function curlyQuoteError(given: Given, atFault?: string): SolitaireError | undefined {
  const option = propertyNames.find(
    (name) => (given.hasQuoteInName || name === atFault) && isInCurlyQuotes(given[name]),
  );
  return option
    ? new SolitaireError('curly-quotes', { value: excerpt(given[option]) }, { option })
    : undefined;
}
