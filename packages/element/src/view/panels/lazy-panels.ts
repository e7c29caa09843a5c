import type { Pile } from '@napoleon-solitaire/engine/internal';
import type { ReactiveElement } from 'lit';
import type { Model } from '../../core/model.ts';
import type { Dialogs, PanelName } from '../context.ts';
import type { Panels } from './panels.ts';

/** Stands in for the panels, and fetches them when the first is opened. */
export class LazyPanels implements Dialogs {
  readonly #host: ReactiveElement;
  readonly #model: Model;
  /** Shared, so that panels asked for during the fetch open in the order of asking. */
  #loading?: Promise<Panels>;
  #loaded?: Panels;

  constructor(host: ReactiveElement, model: Model) {
    this.#host = host;
    this.#model = model;
  }

  open(name: PanelName): void {
    this.#use((panels) => panels.open(name));
  }

  spread(pile: Pile): void {
    this.#use((panels) => panels.spread(pile));
  }

  askToLeave(label: 'new-game' | 'restart', leave: () => void): void {
    this.#use((panels) => panels.askToLeave(label, leave));
  }

  draw(): void {
    this.#loaded?.draw();
  }

  dismiss(): void {
    this.#loaded?.dismiss();
  }

  #use(action: (panels: Panels) => void): void {
    if (this.#loaded) action(this.#loaded);
    else this.#model.commands.reportIfFails((this.#loading ??= this.#load()).then(action));
  }

  async #load(): Promise<Panels> {
    try {
      const [{ Panels }, archive] = await Promise.all([import('./panels.ts'), this.#model.loadArchive()]);
      return (this.#loaded = new Panels(this.#host, this.#model, archive));
    } finally {
      // After a failure, the next press tries again.
      this.#loading = undefined;
    }
  }
}
