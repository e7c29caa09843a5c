import type { NapoleonSolitaire } from 'napoleon-solitaire';
import { kebabCase, type Rules, settingNames, settings } from 'napoleon-solitaire/engine';
import { displayName, gamesWithGuides, gamesWithoutGuides } from './family.ts';
import { elementManifest } from './manifest.ts';
import { settingLabel, valueInWords } from './settings-in-words.ts';

/** One control of the builder. Left empty, it adds nothing to the tag. */
export interface Field {
  /** An attribute, or a property of the tag's style. */
  readonly name: string;
  readonly label: string;
  readonly kind: 'select' | 'text' | 'checkbox' | 'colour';
  readonly options?: readonly (readonly [value: string, label: string])[];
  readonly placeholder?: string;
  /** Whether it goes into the tag's `style`. */
  readonly isStyle?: boolean;
  /** Whether it takes a whole row of the form. */
  readonly isWide?: boolean;
}

type ChoiceProperty =
  'mode' | 'controls' | 'autoBank' | 'theme' | 'speed' | 'layout' | 'runAssist' | 'loading';

/** A list of an attribute's values. The type of `labels` demands them all. Put the default first. */
function choiceField<Name extends ChoiceProperty>(
  name: Name,
  label: string,
  labels: Record<NonNullable<NapoleonSolitaire[Name]>, string>,
): Field {
  const options = Object.entries<string>(labels).map(
    ([value, text], index) => [index ? value : '', text] as const,
  );
  return { name: kebabCase(name), label, kind: 'select', options };
}

const wholeNumbers = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A list of a rule setting's values, or a text box if its numbers have no upper limit. */
function ruleField(name: keyof Rules): Field {
  const { min, max, words = min === undefined ? ['true', 'false'] : [] } = settings[name];
  const field = { name: kebabCase(name), label: settingLabel(name) };
  if (min !== undefined && max === undefined) return { ...field, kind: 'text' };
  const numbers = min === undefined ? [] : wholeNumbers(min, max!).map(String);
  const options = [...numbers, ...words].map((value) => [value, valueInWords(name, value)] as const);
  return { ...field, kind: 'select', options: [['', 'As the game'], ...options] };
}

const styleFields = elementManifest.cssProperties.map(({ name, default: placeholder = 'Default' }): Field => {
  const words = name.replace('--solitaire-', '').replaceAll('-', ' ');
  const kind = /width|radius|font/.test(name) ? 'text' : 'colour';
  return { name, label: words.charAt(0).toUpperCase() + words.slice(1), kind, placeholder, isStyle: true };
});

const games = [...gamesWithGuides, ...gamesWithoutGuides].map(
  (game) => [game.id, displayName(game)] as const,
);

export const fieldGroups: Readonly<Record<string, readonly Field[]>> = {
  Game: [
    { name: 'variant', label: 'Start from', kind: 'select', options: games, isWide: true },
    {
      name: 'deal',
      label: 'Deal',
      kind: 'text',
      placeholder: 'A number, daily, daily-winnable or winnable',
      isWide: true,
    },
  ],
  Rules: settingNames.map(ruleField),
  Colours: styleFields.filter(({ kind }) => kind === 'colour'),
  'Size and type': [
    { name: 'height', label: 'Height', kind: 'text', placeholder: 'Default', isStyle: true },
    ...styleFields.filter(({ kind }) => kind === 'text'),
  ],
  Behaviour: [
    choiceField('mode', 'Mode', { play: 'Play', replay: 'Replay', view: 'Diagram' }),
    choiceField('controls', 'Controls', { full: 'Full', minimal: 'Minimal', none: 'None' }),
    choiceField('autoBank', 'Bank safe cards', { safe: 'On', off: 'Off' }),
    choiceField('theme', 'Theme', { auto: 'As the page', light: 'Light', dark: 'Dark' }),
    choiceField('speed', 'Card speed', { normal: 'Normal', slow: 'Slow', fast: 'Fast', instant: 'Instant' }),
    choiceField('layout', 'Layout', { auto: 'Best fit', row: 'One row' }),
    choiceField('runAssist', 'Move runs card by card', { on: 'On', off: 'Off' }),
    choiceField('loading', 'Start', { eager: 'At once', lazy: 'When in view' }),
    {
      name: 'storage-key',
      label: 'Save under this name',
      kind: 'text',
      placeholder: 'Not saved',
      isWide: true,
    },
    { name: 'coach', label: 'Coach', kind: 'checkbox' },
    { name: 'four-color', label: 'Four colours', kind: 'checkbox' },
    { name: 'left-handed', label: 'Left-handed', kind: 'checkbox' },
    { name: 'sound', label: 'Sound', kind: 'checkbox' },
  ],
  'Position and moves': [
    {
      name: 'position',
      label: 'Position',
      kind: 'text',
      placeholder: 'columns: 9S 8H | KD | …',
      isWide: true,
    },
    { name: 'moves', label: 'Moves', kind: 'text', placeholder: 's w-5 3-f', isWide: true },
  ],
};
