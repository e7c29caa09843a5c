import type { Card } from '@napoleon-solitaire/engine';
import { render } from 'lit';
import { cardBack, type Deck, faceIn } from '../art/index.ts';

/** A card that shows, or false for a back. */
export type Face = Card | false;

/** A card's element, which goes with the card from pile to pile. */
export interface CardNode {
  readonly face: Face;
  readonly element: HTMLElement;
  /** A summary of how it was last drawn, to tell whether it must be drawn again. Absent while off the table. */
  drawnAs?: string;
}

/** Card nodes that are off the table, kept for reuse. They are in no document, so they give no hidden card away. */
export class CardNodePool {
  readonly #deck: Deck;
  readonly #large: boolean;
  readonly #spare: CardNode[] = [];

  constructor(deck: Deck, large: boolean) {
    this.#deck = deck;
    this.#large = large;
  }

  /** Makes faces ahead of need, so that the move that shows them need not. */
  prepare(cards: readonly Card[]): void {
    // Making a face with a picture may request it, which would tell of a hidden card.
    if (this.#deck.pictures.size) return;
    for (const card of cards) this.#spare.push(this.#make(card));
  }

  take(face: Face): CardNode {
    const at = this.#spare.findLastIndex((node) => node.face === face);
    return at < 0 ? this.#make(face) : this.#spare.splice(at, 1)[0]!;
  }

  putBack(node: CardNode): void {
    node.element.remove();
    node.drawnAs = undefined;
    this.#spare.push(node);
  }

  #make(face: Face): CardNode {
    const element = document.createElement('div');
    render(face ? faceIn(this.#deck, face, this.#large) : cardBack(), element);
    return { face, element };
  }
}
