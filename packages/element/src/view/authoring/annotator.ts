import { render } from 'lit';
import type { ViewContext } from '../context.ts';
import type { Felt } from '../felt/felt.ts';
import { addStyles } from '../styles/adopt.ts';
import { markShapes } from './mark-shapes.ts';
import { markView } from './marks-view.ts';
import { MoveList } from './move-list.ts';
import { annotationStyles } from './styles.ts';

/** Draws an author's marks over the cards, and a replay's list of moves beside them. */
export class Annotator {
  readonly #context: ViewContext;
  readonly #moveList: MoveList;
  readonly #marks = Object.assign(document.createElement('div'), { id: 'marks' });

  constructor(context: ViewContext) {
    this.#context = context;
    this.#moveList = new MoveList(context);
  }

  draw(root: ShadowRoot, { shown, element }: Felt): void {
    const { commentary, session, words } = this.#context.table;
    if (!shown || !session) return this.#marks.remove();
    addStyles(root, annotationStyles);
    const shapes = markShapes(commentary.marks, { ...shown, state: session.game.state, words });
    render(
      shapes.map((shape) => markView(shape, shown.arrangement.card.width)),
      this.#marks,
    );
    if (!this.#marks.parentNode) element.append(this.#marks);
    const panel = root.querySelector<HTMLElement>('.notes');
    if (panel) this.#moveList.draw(panel, session);
  }
}
