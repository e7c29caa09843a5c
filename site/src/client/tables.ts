import type { NapoleonSolitaire } from 'napoleon-solitaire';
import type { Attributes } from '../lib/attributes.ts';
import { find } from './dom.ts';

export type Table = NapoleonSolitaire;

export const TAG = 'napoleon-solitaire';

export const tableIn = (root: ParentNode): Table => find<Table>(TAG, root);

/** Gives a table these attributes, and removes any of `names` that they lack. */
export function setAttributes(table: Table, names: readonly string[], attributes: Attributes): void {
  for (const name of names) {
    const value = attributes[name];
    if (value === undefined) table.removeAttribute(name);
    else table.setAttribute(name, value);
  }
}
