import { nearestName } from '@napoleon-solitaire/engine';
import { attributeNames } from './core/config/attributes.ts';
import english from './locales/en.ts';

/** Pages put these on anything. */
const COMMON_ATTRIBUTES = /^(id|class|style|(data|aria)-.*)$/;
const MESSAGE_KEYS = Object.keys(english);

const warned = new WeakMap<Element, Set<string>>();

/** Writes a sentence about a tag to the console, once. */
export function warn(element: Element, sentence: string): void {
  const said = warned.get(element) ?? new Set();
  if (!said.has(sentence)) console.warn(`<napoleon-solitaire> ${sentence}`);
  warned.set(element, said.add(sentence));
}

/** Points out, once each, the unknown attributes that are nearly known ones, and any unknown message. */
export function warnOfUnknown(element: Element, messages: unknown): void {
  const check = (name: string, known: readonly string[], within: number): void => {
    if (known.includes(name)) return;
    const nearest = nearestName(name, known);
    if (nearest.distance > within) return;
    warn(element, `does not know "${name}". Did you mean "${nearest.name}"?`);
  };
  const attributes = element.getAttributeNames().filter((name) => !COMMON_ATTRIBUTES.test(name));
  // Short names, such as "role" and "name", are near ours by chance.
  for (const name of attributes)
    check(name, attributeNames, /^(.{0,3}|lang|name|role|slot)$/.test(name) ? 0 : 2);
  const keys = typeof messages === 'string' ? [messages] : Object.keys(messages ?? {});
  for (const key of keys) check(key, MESSAGE_KEYS, Infinity);
}
