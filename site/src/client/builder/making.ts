import type { Snapshot } from 'napoleon-solitaire';
import type { Attributes } from '../../lib/attributes.ts';
import { isLeftToChance, lossesIn, makers } from '../../lib/builder-making.ts';
import { find, findAll } from '../dom.ts';

interface MakingListener {
  /** The form is to have these values. */
  made(values: Attributes): void;
  /** The preview is to begin again. */
  restarted(): void;
}

/** The buttons that keep what was played on the preview as a deal, a position, a diagram, a replay or a puzzle. */
export class Making {
  readonly #buttons: HTMLButtonElement[];
  readonly #playFreely: HTMLInputElement;
  readonly #status: HTMLElement;
  readonly #movedOn: HTMLElement;
  readonly #byChance: HTMLElement;
  readonly #freeNote: HTMLElement;
  readonly #offers = new Map<HTMLButtonElement, Attributes | undefined>();
  #values: Attributes = {};

  constructor(root: HTMLElement, listener: MakingListener) {
    this.#buttons = findAll('[data-make]', root);
    this.#playFreely = find('[type=checkbox]', root);
    this.#status = find('[role=status]', root);
    this.#movedOn = find('[data-moved-on]', root);
    this.#byChance = find('[data-by-chance]', root);
    this.#freeNote = find('[data-free]', root);
    this.#playFreely.addEventListener('change', () => listener.restarted());
    find('button', this.#movedOn).addEventListener('click', () => listener.restarted());
    for (const button of this.#buttons) {
      button.addEventListener('click', () => {
        const values = this.#offers.get(button);
        if (!values) return void (this.#status.textContent = button.dataset.needs!);
        const losses = lossesIn(this.#values, values);
        listener.made(values);
        this.tellOfChange(`${button.dataset.done} ${losses}`);
        // A table that has changed its height may have moved these words out of view.
        requestAnimationFrame(() => root.scrollIntoView({ block: 'nearest' }));
      });
    }
  }

  /** Whether a diagram, a replay or a puzzle is shown as an ordinary game, to be played on. */
  get isFree(): boolean {
    return this.#playFreely.checked;
  }

  set isFree(isFree: boolean) {
    this.#playFreely.checked = isFree;
    this.tellOfChange('');
  }

  /** Says what the last step in the history did to the form. With no words, it clears what was said. */
  tellOfChange(words: string): void {
    this.#status.textContent = words && `${words} The browser’s Back undoes this.`;
  }

  /** Offers free play only for a diagram, a replay or a puzzle. */
  offerFreedom({ mode, solution }: Attributes): void {
    const isRestricted = !!(mode ?? solution);
    this.#playFreely.closest('label')!.hidden = !isRestricted;
    this.#playFreely.checked &&= isRestricted;
  }

  /** Says so whenever the preview is not what a reader first sees. */
  showDifference(values: Attributes, hasMovedOn: boolean): void {
    this.#byChance.hidden = !isLeftToChance(values);
    this.#freeNote.hidden = !this.isFree;
    this.#movedOn.hidden = this.isFree || !hasMovedOn;
  }

  /** Dims each button that would make nothing of this game. It still says why, when pressed. */
  offer(values: Attributes, game: Snapshot | undefined): void {
    this.#values = values;
    for (const button of this.#buttons) {
      const made = game && makers[button.dataset.make as keyof typeof makers](values, game);
      this.#offers.set(button, made);
      button.ariaDisabled = made ? null : 'true';
    }
  }
}
