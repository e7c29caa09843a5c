import { isBlank, kebabCase, parseSetting, type Setting, settings } from '@napoleon-solitaire/engine';

/** What the player may change from the settings panel. The attributes give the starting values. */
export interface Preferences {
  readonly winnableOnly: boolean;
  readonly autoBank: 'safe' | 'off';
  readonly theme: 'auto' | 'light' | 'dark';
  readonly speed: 'normal' | 'slow' | 'fast' | 'instant';
  readonly fourColor: boolean;
  readonly leftHanded: boolean;
  readonly layout: 'auto' | 'row';
  readonly runAssist: 'on' | 'off';
  readonly sound: boolean;
}

/** How long a card takes to glide, in milliseconds. */
export const GLIDE_TIMES: Record<Preferences['speed'], number> = {
  slow: 420,
  normal: 220,
  fast: 120,
  instant: 0,
};

/** The attributes that say how a table is shown, as against which game is on it. */
export interface Display extends Preferences {
  readonly mode: 'play' | 'replay' | 'view';
  readonly controls: 'full' | 'minimal' | 'none';
  readonly loading: 'eager' | 'lazy';
  readonly coach: boolean;
  readonly columnNumbers: boolean;
  readonly dailyDeal: 'date' | 'winnable';
}

// In both tables the first word is the default.
export const preferenceSettings: Record<keyof Preferences, Setting> = {
  winnableOnly: {},
  autoBank: { words: ['safe', 'off'] },
  theme: { words: ['auto', 'light', 'dark'] },
  speed: { words: ['normal', 'slow', 'fast', 'instant'] },
  fourColor: {},
  leftHanded: {},
  layout: { words: ['auto', 'row'] },
  runAssist: { words: ['on', 'off'] },
  sound: {},
};

const displaySettings: Record<keyof Display, Setting> = {
  ...preferenceSettings,
  mode: { words: ['play', 'replay', 'view'] },
  controls: { words: ['full', 'minimal', 'none'] },
  loading: { words: ['eager', 'lazy'] },
  coach: {},
  columnNumbers: {},
  dailyDeal: { words: ['date', 'winnable'] },
};

const typedSettings: Record<string, Setting> = { ...settings, ...displaySettings };

export const propertyNames = [
  'variant',
  'deal',
  'position',
  'moves',
  'solution',
  'marks',
  'omit',
  'gameName',
  'storageKey',
  ...Object.keys(typedSettings),
];

export const attributeNames = propertyNames.map(kebabCase);

/** The properties as the host gave them, unchecked. */
export type Given = Readonly<Record<string, unknown>>;

/** Gives a property the type of its setting. Bad text is kept, so that the error can quote it. */
export function fromAttribute(name: string, text: string | null): unknown {
  const setting = typedSettings[name];
  try {
    return (setting ? parseSetting(name, setting, text) : text) ?? undefined;
  } catch {
    return text;
  }
}

export function readDisplay(given: Given): Display {
  const entries = Object.entries(displaySettings).map(([name, setting]) => [
    name,
    parseSetting(name, setting, given[name]) ?? setting.words?.[0] ?? false,
  ]);
  return Object.fromEntries(entries) as Display;
}

export const readStorageKey = ({ storageKey }: Given): string | undefined =>
  isBlank(storageKey) ? undefined : String(storageKey);
