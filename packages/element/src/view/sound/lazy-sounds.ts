import { Lazy } from '../../core/lazy.ts';
import type { Transition } from '../../core/table/transition.ts';
import type { ViewContext } from '../context.ts';
import type { Sounds } from './sounds.ts';

/** Stands in for the sounds, and fetches them when they are first turned on. */
export class LazySounds {
  readonly #context: ViewContext;
  readonly #sounds: Lazy<Sounds>;
  #on = false;

  constructor(host: HTMLElement, context: ViewContext) {
    this.#context = context;
    this.#sounds = new Lazy(async () => new (await import('./sounds.ts')).Sounds(host, context.table));
  }

  /** Call after each drawing, with when each of its moves lands. */
  follow(transition: Transition, landings: readonly number[]): void {
    const { table, redraw } = this.#context;
    if (!table.display.sound) return this.stop();
    if (this.#sounds.value) this.#sounds.value.follow(transition, landings);
    else if (!this.#on) table.reportIfFails(this.#sounds.load().then(redraw));
    this.#on = true;
  }

  stop(): void {
    if (this.#on) this.#sounds.value?.stop();
    this.#on = false;
  }
}
