import { type Card, cardName, isRed, parseCard, rankOf, suitOf } from 'napoleon-solitaire/engine';

export const SUIT_SYMBOLS = { C: '♣', S: '♠', H: '♥', D: '♦' };

export const KING = 13;

export const isKing = (card: Card): boolean => rankOf(card) === KING;

/** A card as prose writes it, such as `10♥`. */
export const shortCardName = (card: Card): string =>
  card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];

/** A piece of prose. If it is a card, its attributes colour it and give a screen reader the full name. */
interface TextPart {
  readonly text: string;
  readonly attributes?: { readonly class: string; readonly role: 'img'; readonly 'aria-label': string };
}

export const splitAtCards = (prose: string): TextPart[] =>
  prose.split(/\b((?:10|[2-9AJQK])[♣♠♥♦])/).map((text, index) => {
    if (index % 2 === 0) return { text };
    const card = parseCard(text)!;
    const classes = isRed(card) ? 'card-name red' : 'card-name';
    return { text, attributes: { class: classes, role: 'img', 'aria-label': cardName(card) } };
  });
