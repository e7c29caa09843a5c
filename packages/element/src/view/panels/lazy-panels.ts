import type { Pile } from '@napoleon-solitaire/engine';
import type { ReactiveElement } from 'lit';
import { Lazy } from '../../core/lazy.ts';
import type { Model } from '../../core/model.ts';
import type { Dialogs, PanelName } from '../context.ts';
import type { Panels } from './panels.ts';

/** Stands in for the panels, and fetches them when the first is opened. */
export class LazyPanels implements Dialogs {
  readonly #model: Model;
  readonly #panels: Lazy<Panels>;

  constructor(host: ReactiveElement, model: Model) {
    this.#model = model;
    this.#panels = new Lazy(async () => new (await import('./panels.ts')).Panels(host, model));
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

  share(): void {
    this.#use((panels) => panels.share());
  }

  draw(): void {
    this.#panels.value?.draw();
  }

  dismiss(): void {
    this.#panels.value?.dismiss();
  }

  #use(action: (panels: Panels) => void): void {
    if (this.#panels.value) action(this.#panels.value);
    else this.#model.table.reportIfFails(this.#panels.load().then(action));
  }
}
