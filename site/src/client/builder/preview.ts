import type { Snapshot } from 'napoleon-solitaire';
import type { Attributes } from '../../lib/attributes.ts';
import { setAttributes, type Table, TAG } from '../tables.ts';

interface PreviewListener {
  /** Something was played, undone or dealt. */
  played(): void;
  /** A choice was made in the table's own Settings. A box that is cleared has no value. */
  chose(name: string, value: string | undefined): void;
  /** A game was chosen in the table's own menu, as against dealt at random. */
  choseGame(game: Snapshot): void;
}

/** The builder's live table. */
export class Preview {
  #table: Table;
  #attributes: Attributes = {};
  /** What was chosen in the table's own Settings, which from then on wins over the attribute of that name. */
  readonly #chosen = new Set<string>();
  /** Whether the next game to start is one that the author has asked for by name. */
  #isChoosingGame = false;
  readonly #listener: PreviewListener;

  constructor(table: Table, listener: PreviewListener) {
    this.#table = table;
    this.#listener = listener;
    this.#listen();
  }

  get snapshot(): Snapshot | undefined {
    return this.#table.snapshot();
  }

  /** Gives the table these attributes and no others. */
  show(attributes: Attributes): void {
    this.#isChoosingGame = false;
    setAttributes(this.#table, Object.keys({ ...this.#attributes, ...attributes }), attributes);
    this.#attributes = attributes;
  }

  /** Lets the attribute of this name decide again, even if Settings has overruled it. */
  release(name: string): void {
    if (!this.#chosen.has(name)) return;
    const { snapshot } = this;
    this.renew();
    if (snapshot) this.restore(snapshot);
  }

  /** Swaps the table for one that nobody has played on. */
  renew(): void {
    const fresh = this.#table.cloneNode() as Table;
    this.#table.replaceWith(fresh);
    this.#table = fresh;
    this.#chosen.clear();
    this.#listen();
  }

  restore(snapshot: Snapshot): void {
    if (this.#table.game) this.#table.restore(snapshot);
  }

  #listen(): void {
    this.#table.addEventListener('solitaire-change', () => this.#listener.played());
    this.#listenForChosenGame();
    this.#table.shadowRoot!.addEventListener('change', ({ target }) => {
      // Each row of Settings has the name of its attribute as a part.
      const control = target as HTMLInputElement;
      const name = control.closest('label[part]')?.part[0];
      if (!name || !this.#isAttribute(name)) return;
      this.#chosen.add(name);
      const ticked = control.checked ? '' : undefined;
      this.#listener.chose(name, control.type === 'checkbox' ? ticked : control.value);
    });
  }

  #listenForChosenGame(): void {
    const root = this.#table.shadowRoot!;
    const onClick = ({ target }: Event): void => {
      if ((target as Element).closest('[part~=choose-deal], [part~=daily]')) this.#isChoosingGame = true;
    };
    // The choice is still open while the table asks whether to leave its game, or looks for a winnable deal.
    const onClose = (): void => {
      if (this.#table.game && !root.querySelector('dialog[open]')) this.#isChoosingGame = false;
    };
    root.addEventListener('click', onClick, { capture: true });
    root.addEventListener('close', onClose, { capture: true });
    this.#table.addEventListener('solitaire-start', () => {
      if (this.#isChoosingGame) this.#listener.choseGame(this.snapshot!);
    });
  }

  #isAttribute(name: string): boolean {
    return (
      customElements.get(TAG) as unknown as { observedAttributes: string[] }
    ).observedAttributes.includes(name);
  }
}
