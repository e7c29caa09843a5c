import type { TemplateResult } from 'lit';
import { Lazy } from '../../core/lazy.ts';
import type { Messages } from '../../core/table/message.ts';
import type { ViewContext } from '../context.ts';
import type { ReviewPanel } from './review-panel.ts';

/** Fetches a review's panel. Until it is here, and if it never comes, the review speaks from the dock. */
export class LazyReviewPanel {
  readonly #context: ViewContext;
  readonly #panel: Lazy<ReviewPanel>;
  /** The activity for which it was last asked. A failed fetch is tried again at the next, not at every drawing. */
  #askedFor?: unknown;

  constructor(host: Element, context: ViewContext) {
    this.#context = context;
    this.#panel = new Lazy(async () => new (await import('./review-panel.ts')).ReviewPanel(host, context));
  }

  /** Undefined unless the panel is to take the place of the dock. */
  template(messages: Messages): TemplateResult | undefined {
    const { table, redraw } = this.#context;
    const { activity, notices } = table;
    if (this.#panel.value) return this.#panel.value.template(messages);
    // The fetch has a search's time to arrive in.
    const isDue = activity.name === 'reviewing' || notices.fromSolver?.progress !== undefined;
    if (isDue && this.#askedFor !== activity) {
      this.#askedFor = activity;
      this.#panel.load().then(redraw, console.error);
    }
    return undefined;
  }
}
