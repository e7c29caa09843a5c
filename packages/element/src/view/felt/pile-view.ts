import {
  DRAW,
  formatPile,
  foundationSlot,
  foundationSuit,
  isColumn,
  isFoundation,
  isStock,
  type Pile,
  pileKind,
  refusal,
  suitOf,
} from '@napoleon-solitaire/engine';
import { html, noChange, nothing, render } from 'lit';
import { WHOLE_PILE } from '../../core/game/spot.ts';
import { suitMark } from '../art/index.ts';
import { icon } from '../controls/icons.ts';
import type { Point } from './arrangement.ts';
import type { CardNode, CardNodePool, Face } from './card-nodes.ts';
import type { PlacedCard, PlacedPile } from './layout.ts';
import { offset } from './motion.ts';
import { nodeId } from './node-id.ts';
import type { Scene } from './scene.ts';

const STOCK_CARDS_DRAWN = 3;

/** What a scene points out in one pile. */
interface PileHighlights {
  readonly marked: boolean;
  /** The index from which cards are picked up or hinted. */
  readonly liftedFrom: number;
  readonly cursorAt: number | false;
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

  readonly #pile: Pile;
  readonly #pool: CardNodePool;
  readonly #nodes: CardNode[] = [];
  /** The index of the lowest card that has a node. */
  #first = 0;
  #placed?: PlacedPile;
  /** A summary of how the pile was last drawn, to tell whether it must be drawn again. */
  #drawnAs?: string;

  constructor(pile: Pile, at: Point, pool: CardNodePool) {
    this.#pile = pile;
    this.#pool = pool;
    this.element.style.cssText = placeAt(at);
    // Browsers give a touch to the nearest node that listens for clicks, which would else be a button beside the pile.
    this.element.addEventListener('click', () => {});
  }

  cardElement(index: number): HTMLElement | undefined {
    return this.#nodes[index - this.#first]?.element;
  }

  /** Takes the pile's new cards, and gives up the nodes of those that left. All piles do so before any is drawn. */
  setCards(placed: PlacedPile): void {
    if (placed === this.#placed) return;
    this.#placed = placed;
    this.#drawnAs = undefined;
    if (isStock(this.#pile)) this.#first = Math.max(0, placed.cards.length - STOCK_CARDS_DRAWN);
    const faces = placed.cards.slice(this.#first).map(faceOf);
    const gone = this.#nodes.findIndex(({ face }, at) => face !== faces[at]);
    if (gone >= 0) for (const node of this.#nodes.splice(gone)) this.#pool.putBack(node);
  }

  /** Touches only what has changed, unless every label must be written again. */
  draw(scene: Scene, relabel: boolean): void {
    const { rules, state, words, interactive, marks, lifted, cursor } = scene;
    const pile = this.#pile;
    const placed = this.#placed!;
    const count = placed.cards.length;
    const marked = marks.includes(pile);
    const liftedFrom = lifted?.pile === pile ? lifted.index : count;
    const cursorAt = cursor?.pile === pile && cursor.index;
    const canTurn = isStock(pile) && !count && !refusal(rules, state, DRAW);
    const drawnAs = `${liftedFrom} ${marked} ${cursorAt} ${canTurn}`;
    if (drawnAs === this.#drawnAs && !relabel) return;
    this.#drawnAs = drawnAs;

    const suit = isFoundation(pile) ? suitMark(foundationSuit(state, foundationSlot(pile))) : nothing;
    const name = words.pileSize(state, pile, count, canTurn);
    setAttributes(this.element, {
      id: nodeId({ pile, index: WHOLE_PILE }),
      class: `pile${marked ? ' marked' : ''}${cursorAt === WHOLE_PILE ? ' cursor' : ''}`,
      part: `pile ${pileKind(pile)}`,
      'data-pile': formatPile(pile),
      role: count && !isStock(pile) ? 'group' : interactive ? 'button' : 'img',
      'aria-label': marked ? words.say('marked', { name }) : name,
    });
    render(
      html`${canTurn ? icon('restart') : suit}
        ${isStock(pile) && count ? html`<span class="count" part="stock-count" aria-hidden="true" translate="no" .textContent=${count}></span>` : nothing}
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
    { marked, liftedFrom, cursorAt }: PileHighlights,
  ): void {
    const pile = this.#pile;
    const placed = this.#placed!;
    const inColumn = isColumn(pile);
    for (let index = this.#first; index < placed.cards.length; index++) {
      const card = placed.cards[index]!;
      const face = faceOf(card);
      const node = (this.#nodes[index - this.#first] ??= this.#pool.take(face));
      const above = placed.cards.length - 1 - index;
      const readable = inColumn || (!above && !!face);
      let classes = face ? `card ${suitOf(face)}` : 'card';
      if (!inColumn && above > 2) classes += ' buried';
      if (index >= liftedFrom) classes += ' lifted';
      if (index === cursorAt) classes += ' cursor';
      const drawnAs = `${classes} ${card.x} ${card.y} ${readable} ${marked && !above}`;
      if (drawnAs === node.drawnAs && !relabel) continue;

      let name = face ? words.card(face) : words.say('hidden-card');
      if (index >= liftedFrom) name = words.say('picked', { name });
      if (marked && !above) name = words.say('marked', { name });
      const { element } = node;
      setAttributes(element, {
        // The stock's few nodes stand for whichever cards are on top.
        id: !isStock(pile) && nodeId({ pile, index }),
        class: classes,
        part: `card ${face ? 'card-face' : 'card-back'}`,
        'data-card': face,
        'data-in': face && formatPile(pile),
        role: readable && (interactive && face ? 'button' : 'img'),
        'aria-label': readable && name,
        'aria-hidden': !readable && 'true',
      });
      element.style.left = `${card.x - placed.x}px`;
      element.style.top = `${card.y - placed.y}px`;
      if (!node.drawnAs) this.element.append(element);
      node.drawnAs = drawnAs;
    }
  }
}
