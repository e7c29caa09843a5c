import { type Card, isCard, rankOf, type Suit, suitOf } from './cards.ts';
import { type Params, tidy } from './text.ts';

const SYMBOLS: Readonly<Record<string, Suit>> = {
  '♣': 'C',
  '♧': 'C',
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♦': 'D',
  '♢': 'D',
};

/** Reads `TH`, `10h`, `10♥` or `♥10`. */
export function parseCard(word: string): Card | undefined {
  if (isCard(word)) return word;
  const plain = tidy(word)
    .toUpperCase()
    .replace('10', 'T')
    .replace(/\W/, (symbol) => SYMBOLS[symbol] ?? symbol)
    .replace(/^([CSHD])(.)$/, '$2$1');
  return isCard(plain) ? plain : undefined;
}

export const rankNames = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King'];
export const suitNames = { C: 'clubs', S: 'spades', H: 'hearts', D: 'diamonds' };

/** `Queen of hearts`. */
export const cardName = (card: Card): string =>
  `${rankNames[rankOf(card) - 1]} of ${suitNames[suitOf(card)]}`;

/** The cards that a message speaks of, by the names of its `{values}`. */
export type NamedCards = Readonly<Record<string, Card | undefined>>;

/** The same cards as values for a message, in the language of `name`. */
export const nameCards = (cards: NamedCards, name: (card: Card) => string): Params =>
  Object.fromEntries(Object.entries(cards).map(([key, card]) => [key, card && name(card)]));
