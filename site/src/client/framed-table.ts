/** The table that an address of `/frame/` describes. The builder previews an iframe with it too. */
import { isBlank } from 'napoleon-solitaire/engine';
import { type Address, readAddress } from 'napoleon-solitaire/text';
import { readFrameFaces } from '../lib/frame-faces.ts';
import { readLanguage } from '../lib/language-names.ts';
import type { Reading } from '../lib/reading.ts';
import { styleProperty } from '../lib/style-names.ts';
import { readStyleValue } from './style-values.ts';
import { type Table, TAG } from './tables.ts';

/** What can be set on a table. The build knows it, and writes it into the page. */
export interface Vocabulary {
  /** With `lang` among them. */
  readonly attributes: readonly string[];
  /** The short names of the custom properties. */
  readonly styles: readonly string[];
  readonly languages: readonly string[];
}

const ADVICE = {
  height: 'Set the size on the iframe itself: <iframe height="500">.',
  width: 'Set the size on the iframe itself: <iframe width="100%">.',
  title: 'Name the game with game-name, or set title on the iframe itself.',
};

/** The table checks its own attributes, and shows its own error. These are the checks that it does not make. */
export function readValue(name: string, typed: string, known: Vocabulary, isFramed: boolean): Reading {
  // Where the box around an iframe has no height, these give it 150px.
  if (name === 'height' && isFramed && /%|normal/i.test(typed))
    return { fault: 'An iframe needs a height of its own, such as 500px, or 90vh for most of the window.' };
  if (known.styles.includes(name)) return readStyleValue(name, typed);
  if (name === 'lang') return readLanguage(typed, known.languages);
  return name === 'card-faces' && isFramed ? readFrameFaces(typed, location.href) : { value: typed };
}

/** Throws an error that says what is wrong with the address. */
export function framedTable(address: Address, known: Vocabulary): Table {
  const names = [...known.attributes, ...known.styles];
  const { given, fault } = readAddress(address, names, { hasAnchors: false, advice: ADVICE });
  if (fault) throw new Error(fault.message);
  const table = document.createElement(TAG);
  // It follows the reader's system, and fills the frame to its corners.
  table.style.cssText = 'color-scheme: light dark; --solitaire-radius: 0px';
  for (const [name, typed] of Object.entries(given)) {
    const { value = '', fault } = isBlank(typed) ? {} : readValue(name, typed, known, true);
    if (fault) throw new Error(`${name}: ${fault}`);
    if (!known.styles.includes(name)) table.setAttribute(name, value);
    else if (value) table.style.setProperty(styleProperty(name), value);
  }
  return table;
}
