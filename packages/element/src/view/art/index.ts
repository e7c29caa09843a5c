export { cardBack } from './back.ts';
export { cardFace, INDEX_HEIGHT, suitMark } from './faces.ts';
export { artStyles } from './paint.ts';
