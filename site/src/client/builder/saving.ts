import { withRandomEnding } from '../../lib/own-key.ts';
import { find } from '../dom.ts';

/**
 * The switch that turns saving on, which gives the design a storage key of its own. A key that is typed, or that
 * comes with the address, is never changed unasked: readers may have games under it.
 */
export class Saving {
  readonly #switch: HTMLInputElement;
  readonly #field: HTMLInputElement;
  readonly #addEnding: HTMLButtonElement;
  /** The key that saving had when it was turned off. */
  #lastKey = '';

  constructor(root: HTMLElement) {
    this.#switch = find('[type=checkbox]', root);
    this.#field = find('[name]', root);
    this.#addEnding = find('button', root);
    // The event then reaches the form, which reads the field.
    this.#switch.addEventListener('input', () => {
      if (!this.#switch.checked) this.#lastKey = this.#key;
      this.#field.value = this.#switch.checked ? this.#lastKey || withRandomEnding('patience') : '';
    });
    this.#addEnding.addEventListener('click', () => {
      this.#field.value = withRandomEnding(this.#key);
      // The button is about to go, and would take the focus with it.
      this.#field.focus();
      this.#field.dispatchEvent(new Event('input', { bubbles: true }));
    });
  }

  get #key(): string {
    return this.#field.value.trim();
  }

  /** Call when the form turns to another design. */
  forgetKey(): void {
    this.#lastKey = '';
  }

  show(mayBeShared: boolean): void {
    this.#switch.checked = !!this.#key;
    this.#addEnding.hidden = !mayBeShared;
  }
}
