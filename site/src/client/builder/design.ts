/** What the builder's form amounts to, and what is wrong with it. */
import { findVariant, SolitaireError, type Variant } from 'napoleon-solitaire/engine';
import type { Attributes } from '../../lib/attributes.ts';
import type { Design } from '../../lib/builder-output.ts';
import { type ContrastWarning, contrastWarnings, type Painter, type Scheme } from '../../lib/contrast.ts';
import { displayName } from '../../lib/family.ts';
import { ENGLISH, readLanguage } from '../../lib/language-names.ts';
import { readStyleValue } from '../style-values.ts';
import type { Fields } from './fields.ts';

interface FormReading {
  readonly design: Design;
  /** Absent if the address named no game of ours. */
  readonly game?: Variant;
  /** Why each value that is left out of the design is wrong, by name. */
  readonly faults: Attributes;
}

function gameNamed(name: string): Variant | undefined {
  try {
    return findVariant(name);
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    return undefined;
  }
}

export function readForm(fields: Fields): FormReading {
  const attributes: Record<string, string> = {};
  const styles: Record<string, string> = {};
  const faults: Record<string, string> = {};
  for (const [name, typed] of Object.entries(fields.values)) {
    if (fields.isStyle(name)) {
      const { value, fault } = readStyleValue(name, typed);
      if (value) styles[name] = value;
      else faults[name] = `${fault} It is left out.`;
    } else if (name === 'lang') {
      const { value, fault } = readLanguage(typed, fields.languages);
      if (fault) faults[name] = `${fault} It is left out.`;
      else if (value !== ENGLISH) attributes[name] = value!;
    } else attributes[name] = typed;
  }
  const game = gameNamed(attributes.variant!);
  const title = attributes['game-name'] ?? (game ? displayName(game) : 'Patience');
  return { design: { title, attributes, styles }, game, faults };
}

/** The schemes that a reader may see the table in. */
export const schemesOf = ({ attributes: { theme } }: Design): Scheme[] =>
  theme === 'light' || theme === 'dark' ? [theme] : ['light', 'dark'];

/** A warning for each pair of colours that cannot be read, by the name of the one that the author chose. */
export function colourWarnings(design: Design, paint: Painter): Attributes {
  const warnings: Record<string, string> = {};
  const chosenOf = ({ names }: ContrastWarning): string | undefined =>
    names.find((name) => name in design.styles);
  for (const warning of contrastWarnings(paint, schemesOf(design), 'four-color' in design.attributes)) {
    const name = chosenOf(warning);
    if (name) warnings[name] ??= warning.message;
  }
  return warnings;
}
