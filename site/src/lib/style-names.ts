/** An address and the builder call a custom property by its short name: `felt` for `--solitaire-felt`. */

const PREFIX = '--solitaire-';

export type StyleKind = 'colour' | 'length' | 'font';

export const shortStyleName = (property: string): string => property.replace(PREFIX, '');

/** The property of the tag's `style` that a short name stands for. */
export const styleProperty = (name: string): string => (name === 'height' ? name : PREFIX + name);

export function styleKind(name: string): StyleKind {
  if (name === 'font') return 'font';
  return /(width|height|radius)$/.test(name) ? 'length' : 'colour';
}
