import type { Card } from '@napoleon-solitaire/engine';
import { render } from 'lit';
import { cardBack, cardFace } from '../art/index.ts';

/** A card that shows, or false for a back. */
export type Face = Card | false;

/** A card's node, which goes with the card from pile to pile. */
export interface Piece {
  readonly face: Face;
  readonly element: HTMLElement;
  /** What it was last drawn from. Absent while it is off the table. */
  look?: string;
}

/** The pieces that are off the table. They are in no document, so they give no hidden card away. */
export class Deck {
  readonly #large: boolean;
  readonly #spare: Piece[] = [];

  constructor(large: boolean) {
    this.#large = large;
  }

  /** Makes faces ahead of need, so that the move that shows them need not. */
  prepare(cards: readonly Card[]): void {
    for (const card of cards) this.#spare.push(this.#make(card));
  }

  take(face: Face): Piece {
    const at = this.#spare.findLastIndex((piece) => piece.face === face);
    return at < 0 ? this.#make(face) : this.#spare.splice(at, 1)[0]!;
  }

  putBack(piece: Piece): void {
    piece.element.remove();
    piece.look = undefined;
    this.#spare.push(piece);
  }

  #make(face: Face): Piece {
    const element = document.createElement('div');
    render(face ? cardFace(face, this.#large) : cardBack(), element);
    return { face, element };
  }
}
