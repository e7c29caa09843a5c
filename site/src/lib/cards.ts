import { type Card, cardName, isRed, parseCard, rankOf, suitOf } from 'napoleon-solitaire/engine';

export const SUIT_SYMBOLS = { C: '♣', S: '♠', H: '♥', D: '♦' };

const KING = 13;

export const isKing = (card: Card): boolean => rankOf(card) === KING;

/** A card as prose writes it, such as `10♥`. */
export const shortName = (card: Card): string =>
  card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];

/** A stretch of prose. One that names a card has the attributes that colour it and say it in full. */
export interface Stretch {
  readonly text: string;
  readonly attributes?: { readonly class: string; readonly role: 'img'; readonly 'aria-label': string };
}

export const splitAtCards = (prose: string): Stretch[] =>
  prose.split(/\b((?:10|[2-9AJQK])[♣♠♥♦])/).map((text, index) => {
    if (index % 2 === 0) return { text };
    const card = parseCard(text)!;
    const classes = isRed(card) ? 'card-name red' : 'card-name';
    return { text, attributes: { class: classes, role: 'img', 'aria-label': cardName(card) } };
  });
