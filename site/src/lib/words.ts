const lists = new Intl.ListFormat('en-GB');

/** `a, b and c`. */
export const listOf = (items: readonly string[]): string => lists.format(items);

/** `1 card` or `1,000 cards`. */
export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

/** A share from 0 to 1 as a whole percentage. */
export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Text as the name of an anchor. */
export const toSlug = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('’', '')
    .match(/[a-z\d]+/g)!
    .join('-');

/** In lower case, and without accents. */
export const plainText = (text: string): string =>
  text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');

const QUOTE_LENGTH = 40;

/** Text in quotation marks, cut to a length that fits in a message. */
export const quote = (text: string): string =>
  `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;
