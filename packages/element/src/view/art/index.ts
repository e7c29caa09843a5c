export { cardBack } from './back.ts';
export { type Deck, deckOf, faceIn, fetchPictures, isSameDeck } from './deck.ts';
export { INDEX_HEIGHT, suitMark } from './faces.ts';
export { artStyles } from './paint.ts';
