import { foundationSuit, refusal, suitOf } from '@napoleon-solitaire/engine';
import { html, noChange, nothing, render } from 'lit';
import { suitMark } from '../art/index.ts';
import { icon } from '../chrome/icons.ts';
import { columnIndex, foundationSlot, type PileId, type Spot } from '../play/piles.ts';
import type { Point } from './arrangement.ts';
import type { Deck, Face, Piece } from './deck.ts';
import type { PlacedCard, PlacedPile } from './layout.ts';
import { offset } from './motion.ts';
import type { Scene } from './scene.ts';

const STOCK_CARDS_DRAWN = 3;

/** What a scene points out in one pile. */
interface Highlights {
  readonly marked: boolean;
  /** The index from which cards are picked up or hinted. */
  readonly liftedFrom: number;
  readonly cursorAt: number | false;
}

/** The id of a card's node, or of its pile's when there is no card to name. */
export const nodeId = ({ pile, index }: Spot): string => `at_${pile}_${index}`;

export function spotOfNode(node: Element): Spot | undefined {
  const [, pile, index] = node.closest('[id^=at_]')?.id.split('_') ?? [];
  return pile ? { pile, index: Number(index) } : undefined;
}

export const placeAt = ({ x, y }: Point): string => `left:${x}px;top:${y}px`;

const faceOf = ({ card, faceUp }: PlacedCard): Face => faceUp && card;

function setAttributes(element: Element, values: Record<string, string | false>): void {
  for (const name in values) {
    const value = values[name];
    if (!value) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** The nodes of one pile. Its cards are put in by hand: a template would build each anew in every pile it visits. */
export class PileView {
  readonly element: HTMLElement = document.createElement('div');

  readonly #pile: PileId;
  readonly #deck: Deck;
  readonly #pieces: Piece[] = [];
  /** The index of the lowest card that has a piece. */
  #first = 0;
  #placed?: PlacedPile;
  #look?: string;

  constructor(pile: PileId, at: Point, deck: Deck) {
    this.#pile = pile;
    this.#deck = deck;
    this.element.style.cssText = placeAt(at);
  }

  cardNode(index: number): HTMLElement | undefined {
    return this.#pieces[index - this.#first]?.element;
  }

  /** Takes the pile's new cards, and gives up the pieces of those that left. All piles do so before any is drawn. */
  shed(placed: PlacedPile): void {
    if (placed === this.#placed) return;
    this.#placed = placed;
    this.#look = undefined;
    if (this.#pile === 's') this.#first = Math.max(0, placed.cards.length - STOCK_CARDS_DRAWN);
    const faces = placed.cards.slice(this.#first).map(faceOf);
    const gone = this.#pieces.findIndex(({ face }, at) => face !== faces[at]);
    if (gone >= 0) for (const piece of this.#pieces.splice(gone)) this.#deck.putBack(piece);
  }

  /** Touches only what has changed, unless every label must be written again. */
  draw(scene: Scene, relabel: boolean): void {
    const { spec, state, words, interactive, marks, lifted, cursor } = scene;
    const pile = this.#pile;
    const placed = this.#placed!;
    const count = placed.cards.length;
    const isStock = pile === 's';
    const marked = marks.includes(pile);
    const liftedFrom = lifted?.pile === pile ? lifted.index : count;
    const cursorAt = cursor?.pile === pile && cursor.index;
    const canTurn = isStock && !count && !refusal(spec.rules, state, 's');
    const look = `${liftedFrom}${marked}${cursorAt}${canTurn}`;
    if (look === this.#look && !relabel) return;
    this.#look = look;

    const slot = foundationSlot(pile);
    const kind = isStock ? 'stock' : pile === 'w' ? 'waste' : slot === undefined ? 'column' : 'foundation';
    const name = words.pileSize(state, pile, count, canTurn);
    setAttributes(this.element, {
      id: nodeId({ pile, index: -1 }),
      class: `pile${marked ? ' marked' : ''}${cursorAt === -1 ? ' cursor' : ''}`,
      part: `pile ${kind}`,
      'data-pile': pile,
      role: count && !isStock ? 'group' : interactive ? 'button' : 'img',
      'aria-label': marked ? words.say('marked', { name }) : name,
    });
    render(
      html`${canTurn ? icon('restart') : slot === undefined ? nothing : suitMark(foundationSuit(state, slot))}
        ${isStock && count ? html`<span class="count" part="stock-count" aria-hidden="true">${count}</span>` : nothing}
        <span
          class="mark"
          .style=${marked ? `translate:${offset(placed.cards.at(-1) ?? placed, placed)}` : noChange}
        ></span>`,
      this.element,
    );
    this.#drawCards(scene, relabel, { marked, liftedFrom, cursorAt });
  }

  #drawCards(
    { words, interactive }: Scene,
    relabel: boolean,
    { marked, liftedFrom, cursorAt }: Highlights,
  ): void {
    const pile = this.#pile;
    const placed = this.#placed!;
    const inColumn = columnIndex(pile) !== undefined;
    for (let index = this.#first; index < placed.cards.length; index++) {
      const card = placed.cards[index]!;
      const face = faceOf(card);
      const piece = (this.#pieces[index - this.#first] ??= this.#deck.take(face));
      const above = placed.cards.length - 1 - index;
      const readable = inColumn || (!above && !!face);
      let classes = face ? `card ${suitOf(face)}` : 'card';
      if (!inColumn && above > 2) classes += ' buried';
      if (index >= liftedFrom) classes += ' lifted';
      if (index === cursorAt) classes += ' cursor';
      const look = `${classes}${card.x}${readable}${card.y}${marked && !above}`;
      if (look === piece.look && !relabel) continue;

      let name = face ? words.card(face) : words.say('hidden-card');
      if (index >= liftedFrom) name = words.say('picked', { name });
      if (marked && !above) name = words.say('marked', { name });
      const { element } = piece;
      setAttributes(element, {
        // The stock's few pieces stand for whichever cards are on top.
        id: pile !== 's' && nodeId({ pile, index }),
        class: classes,
        part: `card ${face ? 'card-face' : 'card-back'}`,
        'data-card': face,
        'data-in': face && pile,
        role: readable && (interactive && face ? 'button' : 'img'),
        'aria-label': readable && name,
        'aria-hidden': !readable && 'true',
      });
      element.style.left = `${card.x - placed.x}px`;
      element.style.top = `${card.y - placed.y}px`;
      if (!piece.look) this.element.append(element);
      piece.look = look;
    }
  }
}
