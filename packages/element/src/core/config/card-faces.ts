import { type Card, isBlank, orderedPack, SolitaireError } from '@napoleon-solitaire/engine';

/** The host's own pictures: an address with `{card}` in it, or a function that gives each card's. */
export type CardFaces = string | ((card: Card) => string | null | undefined);

/** The address of each card that has a picture, in the order of a new pack. */
export type Pictures = ReadonlyMap<Card, string>;

function addressOf(faces: CardFaces, card: Card): string | null | undefined {
  // A tool that tidies addresses may have escaped the braces.
  return typeof faces === 'function' ? faces(card) : faces.trim().replace(/\{card\}|%7Bcard%7D/gi, card);
}

/** Looks up all 52 cards at once, in a fixed order, so that the calls cannot give a hidden card away. */
export function readPictures(value: unknown): Pictures {
  const pictures = new Map<Card, string>();
  if (isBlank(value) || value === false) return pictures;
  const faces = typeof value === 'function' ? (value as CardFaces) : String(value);
  if (typeof faces === 'string' && addressOf(faces, 'AS') === faces.trim())
    throw new SolitaireError('bad-card-faces', {}, { option: 'cardFaces' });
  try {
    for (const card of orderedPack(1)) {
      const address = addressOf(faces, card);
      if (address) pictures.set(card, String(address));
    }
  } catch (error) {
    // If the host's function throws, the remaining cards keep the built-in faces.
    console.error(error);
  }
  return pictures;
}
