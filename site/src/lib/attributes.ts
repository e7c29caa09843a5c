import { kebabCase, nameKey, settingNames } from 'napoleon-solitaire/engine';
import type { Attributes } from 'napoleon-solitaire/text';

export type { Attributes };

export const settingAttributeNames = settingNames.map(kebabCase);

export const pickAttributes = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));

export const omitAttributes = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));

/** Such a `deal` names no cards: like a rule, it holds for one game after another. */
export const isDealKind = (deal?: string): boolean =>
  ['winnable', 'easy', 'medium', 'hard'].includes(nameKey(deal));
