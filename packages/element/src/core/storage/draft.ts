import { Store } from './store.ts';

/** A copy of a store, in memory, on which to prepare changes that must be made together or not at all. */
class Draft extends Store {
  readonly texts: Map<string, string>;

  constructor(store: Store) {
    super();
    this.texts = new Map(store.names().map((name) => [name, store.text(name) ?? '']));
  }

  names(): string[] {
    return [...this.texts.keys()];
  }

  text(name: string): string | undefined {
    return this.texts.get(name);
  }

  setText(name: string, text: string | undefined): void {
    if (text === undefined) this.texts.delete(name);
    else this.texts.set(name, text);
  }
}

/** Makes all the changes that `edit` makes to its draft, or throws and makes none. */
export function changeTogether(store: Store, edit: (draft: Store) => void): void {
  const draft = new Draft(store);
  const before = new Map(draft.texts);
  edit(draft);
  const growth = (name: string): number => (draft.text(name)?.length ?? 0) - (before.get(name)?.length ?? 0);
  // What frees room goes first, since storage may be full.
  const changed = [...new Set([...before.keys(), ...draft.names()])]
    .filter((name) => draft.text(name) !== before.get(name))
    .sort((a, b) => growth(a) - growth(b));
  const done: string[] = [];
  try {
    for (const name of changed) {
      store.setText(name, draft.text(name));
      done.push(name);
    }
  } catch (error) {
    for (const name of done.reverse()) store.setText(name, before.get(name));
    throw error;
  }
}
