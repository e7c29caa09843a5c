/** What the builder's form amounts to, and what is wrong with it. */
import { findVariant, SolitaireError, type Variant } from 'napoleon-solitaire/engine';
import { type Attributes, isDealKind } from '../../lib/attributes.ts';
import { namesCards } from '../../lib/builder-making.ts';
import type { Design, Format } from '../../lib/builder-output.ts';
import { type ContrastWarning, contrastWarnings, type Painter, type Scheme } from '../../lib/contrast.ts';
import { displayName } from '../../lib/family.ts';
import { ENGLISH } from '../../lib/language-names.ts';
import { hasRandomEnding } from '../../lib/own-key.ts';
import { routes } from '../../lib/routes.ts';
import { readValue, type Vocabulary } from '../framed-table.ts';
import type { Preview } from './preview.ts';

/** In pixels, the least height at which the cards of a game and of a diagram can be read. */
const LEAST_HEIGHT = { game: 280, diagram: 160 };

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

export function readForm(values: Attributes, known: Vocabulary, format: Format): FormReading {
  const attributes: Record<string, string> = {};
  const styles: Record<string, string> = {};
  const faults: Record<string, string> = {};
  for (const [name, typed] of Object.entries(values)) {
    const { value, fault } = readValue(name, typed, known, format === 'iframe');
    if (fault) faults[name] = `${fault} It is left out.`;
    else (known.styles.includes(name) ? styles : attributes)[name] = value!;
  }
  if (attributes.lang === ENGLISH) delete attributes.lang;
  const game = gameNamed(attributes.variant!);
  const title = attributes['game-name'] ?? (game ? displayName(game) : 'Patience');
  return { design: { title, attributes, styles }, game, faults };
}

/** An address that a frame accepts can still be meant for the author's own site, where the frame will not look. */
export function pictureWarnings({ attributes }: Design, format: Format): Attributes {
  const typed = attributes['card-faces'];
  if (!typed || format !== 'iframe') return {};
  const { host, href } = new URL(typed, new URL(routes.frame, location.href));
  const place = href.replace(/%7B(\w+)%7D/g, '{$1}');
  return {
    'card-faces': `A frame loads pictures only from ${host}, so it will look for ${place}. For pictures on your own site, use the tag.`,
  };
}

/** All frames save with the site that serves them, where only the key tells one author's from another's. */
export function keyWarnings({ attributes: { 'storage-key': key } }: Design, format: Format): Attributes {
  if (!key || format !== 'iframe' || hasRandomEnding(key)) return {};
  return {
    'storage-key':
      'Another blog under your domain may use this name too, and would share its saves. Add a random ending, unless readers already have games under this name.',
  };
}

/** The schemes that a reader may see the table in. */
const schemesOf = ({ attributes: { theme } }: Design): Scheme[] =>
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

/** What the table can show, but not as its author will have meant. */
export function previewWarnings({ attributes, styles }: Design, preview: Preview): Attributes {
  const { mode, deal = '' } = attributes;
  const warnings: Record<string, string> = {};
  const ofMarks = preview.warnings.filter((sentence) => /\bmarks?\b/.test(sentence));
  if (ofMarks.length) warnings.marks = ofMarks.map((sentence) => `The table ${sentence}`).join(' ');
  if (mode === 'replay' && preview.game?.start.moves.length === 0)
    warnings.moves = 'A replay needs moves. Type some, or tick “Play freely”, play, and press “A replay”.';
  if (mode === 'view' && (isDealKind(deal) || /daily/i.test(deal)) && !namesCards(attributes))
    warnings.deal =
      'Readers will see other cards than these. For a diagram, give a number, or a date as in daily:2026-12-29.';
  const least = LEAST_HEIGHT[mode === 'view' ? 'diagram' : 'game'];
  if (styles.height && preview.height < least)
    warnings.height = `At ${preview.height}px the cards are too small to read. Give at least ${least}px.`;
  return warnings;
}
