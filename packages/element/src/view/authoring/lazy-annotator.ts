import { Lazy } from '../../core/lazy.ts';
import type { ViewContext } from '../context.ts';
import type { Felt } from '../felt/felt.ts';
import type { Annotator } from './annotator.ts';

/** Fetches the annotator for a table that has marks or a list of moves. */
export class LazyAnnotator {
  readonly #context: ViewContext;
  readonly #annotator: Lazy<Annotator>;
  /** The position at which it was last asked for. A failed fetch is tried again at the next, not at every drawing. */
  #askedAt?: number;

  constructor(context: ViewContext) {
    this.#context = context;
    this.#annotator = new Lazy(async () => new (await import('./annotator.ts')).Annotator(context));
  }

  /** It is fetched even for a table that waits to be seen, since printing cannot wait for a fetch. */
  draw(root: ShadowRoot, felt: Felt): void {
    const { table, redraw } = this.#context;
    if (this.#annotator.value) return this.#annotator.value.draw(root, felt);
    if (this.#askedAt === table.positionId || !(table.commentary.listsMoves || table.commentary.marks.length))
      return;
    this.#askedAt = table.positionId;
    table.reportIfFails(this.#annotator.load().then(redraw));
  }
}
