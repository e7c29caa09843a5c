import { quote } from '../lib/words.ts';
import type { Reading } from '../lib/reading.ts';
import { type StyleKind, styleKind } from '../lib/style-names.ts';

/** A custom property accepts anything, so a value is tried on a standard property of its kind. */
const KINDS: Record<StyleKind, { property: string; expected: string }> = {
  colour: { property: 'color', expected: 'a colour, such as #27694f or navy' },
  length: { property: 'column-gap', expected: 'a length, such as 12px' },
  font: { property: 'font-family', expected: 'a list of fonts, such as Georgia, serif' },
};

/** Adds what people leave out: the `#` of a colour, and the `px` of a length. */
function respell(kind: StyleKind, value: string): string {
  if (kind === 'colour' && /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value)) return `#${value}`;
  return kind === 'length' && /^[\d.]+$/.test(value) ? `${value}px` : value;
}

/** An open bracket or quotation mark would swallow whatever follows it in a `style`. */
function isClosed(property: string, value: string): boolean {
  const { style } = document.createElement('span');
  style.cssText = `${property}: ${value}; direction: rtl`;
  return style.direction === 'rtl';
}

/** `var()` and its like may stand for anything, a `url()` included. They are what every property accepts. */
const isIndirect = (value: string): boolean => CSS.supports('direction', value);

/** The CSS for a colour, length or font that someone typed, or else why it is not one. */
export function readStyleValue(name: string, typed: string): Reading {
  const kind = styleKind(name);
  const { property, expected } = KINDS[kind];
  const value = respell(kind, typed.trim());
  const isSound = CSS.supports(property, value) && !isIndirect(value) && isClosed(property, value);
  return isSound ? { value } : { fault: `${quote(typed)} is not ${expected}.` };
}
