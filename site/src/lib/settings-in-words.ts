/** What the site calls each rule setting and its values, in its tables, its filters and the builder. */
import { dealShape, type Rules } from 'napoleon-solitaire/engine';

/** Every value that is a word or a boolean needs words of its own. A number may have some. */
type SettingWords<Value extends string | number | boolean> = {
  readonly label: string;
  readonly values: Readonly<Record<`${Exclude<Value, number>}`, string> & Record<number, string>>;
};

/** A new setting in the engine, or a new value of one, is a type error here until it has its words. */
const settingWords: { readonly [Name in keyof Rules]: SettingWords<Rules[Name]> } = {
  decks: { label: 'Decks', values: {} },
  columns: { label: 'Columns', values: {} },
  depth: { label: 'Cards per column', values: { stairs: '1, 2, 3…' } },
  faceDown: { label: 'Face down', values: { 0: 'None' } },
  build: {
    label: 'Build down',
    values: { suit: 'Same suit', any: 'Any suit', alternate: 'Other colour', 'other-suit': 'Other suit' },
  },
  runs: { label: 'What moves', values: { none: 'Single cards', built: 'Runs', suit: 'Runs in suit' } },
  spaces: {
    label: 'A space takes',
    values: { any: 'Any card', waste: 'Waste card only', king: 'King only', auto: 'Waste card, at once' },
  },
  draw: { label: 'Draw', values: {} },
  passes: { label: 'Passes', values: { unlimited: 'Unlimited' } },
  takeBack: { label: 'Take-backs', values: { true: 'Yes', false: 'No' } },
};

export const settingLabel = (name: keyof Rules): string => settingWords[name].label;

/** The words for one value of a setting, given as an attribute would give it. */
export function valueInWords(name: keyof Rules, value: string): string {
  const values: Readonly<Record<string, string>> = settingWords[name].values;
  return values[value] ?? value;
}

/** The words for the value that a game gives to a setting. */
export function settingInWords(rules: Rules, name: keyof Rules): string {
  const onlyTopsShow = dealShape(rules).every(({ cards, hidden }) => hidden === cards - 1);
  if (name === 'faceDown' && rules.faceDown && onlyTopsShow) return 'All but the top';
  return valueInWords(name, String(rules[name]));
}
