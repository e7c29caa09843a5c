import type { Snapshot } from 'napoleon-solitaire';
import { type Attributes, omitAttributes } from '../../lib/attributes.ts';
import { makers } from '../../lib/builder-making.ts';
import { find, findAll } from '../dom.ts';

/** What keeps an author from moving any card, or from taking a move back. */
const RESTRICTIONS = ['mode', 'solution', 'omit', 'forbid', 'controls'];

interface MakingListener {
  /** The form is to have these values. */
  made(values: Attributes): void;
  freedomChanged(): void;
}

/** The buttons that keep what was played on the preview as a position, a replay or a puzzle. */
export class Making {
  readonly #buttons: HTMLButtonElement[];
  readonly #playFreely: HTMLInputElement;
  readonly #status: HTMLElement;
  readonly #offers = new Map<HTMLButtonElement, Attributes | undefined>();

  constructor(root: HTMLElement, listener: MakingListener) {
    this.#buttons = findAll('[data-make]', root);
    this.#playFreely = find('[type=checkbox]', root);
    this.#status = find('[role=status]', root);
    this.#playFreely.addEventListener('change', () => listener.freedomChanged());
    for (const button of this.#buttons) {
      button.addEventListener('click', () => {
        const values = this.#offers.get(button);
        if (values) listener.made(values);
        this.#status.textContent = (values ? button.dataset.done : button.dataset.needs)!;
      });
    }
  }

  /** Whether a diagram, a replay or a puzzle is shown as an ordinary game, to be played on. */
  get isFree(): boolean {
    return this.#playFreely.checked;
  }

  set isFree(isFree: boolean) {
    this.#playFreely.checked = isFree;
    this.#status.textContent = '';
  }

  /** The attributes for the preview, given those of the tag. */
  previewOf(attributes: Attributes): Attributes {
    const isRestricted = 'mode' in attributes || 'solution' in attributes;
    this.#playFreely.closest('label')!.hidden = !isRestricted;
    return isRestricted && this.isFree ? omitAttributes(attributes, RESTRICTIONS) : attributes;
  }

  /** Dims each button that would make nothing of this game. It still says why, when pressed. */
  offer(values: Attributes, game: Snapshot | undefined): void {
    for (const button of this.#buttons) {
      const made = game && makers[button.dataset.make as keyof typeof makers](values, game);
      this.#offers.set(button, made);
      button.ariaDisabled = made ? null : 'true';
    }
  }
}
