/** A game is these values and nothing else. */
export interface Rules {
  /** Packs of 52 in play: 1 to 4. */
  readonly decks: number;
  /** Tableau columns: 1 to 16. */
  readonly columns: number;
  /** Cards dealt to each column. With `stairs`, the nth column gets n. */
  readonly depth: number | 'stairs';
  /** Cards dealt face down at the bottom of each column. The top card is always face up. */
  readonly faceDown: number;
  /** Which suits may lie on a card one rank higher. */
  readonly build: 'suit' | 'any' | 'alternate' | 'other-suit';
  /** What moves as a unit: single cards, anything that follows `build`, or runs in one suit. */
  readonly runs: 'none' | 'built' | 'suit';
  /** What an empty column takes. With `auto` it is filled from the waste at once. */
  readonly spaces: 'any' | 'waste' | 'king' | 'auto';
  /** Cards turned from the stock at a time: 1 to 3. */
  readonly draw: number;
  /** Times through the stock. */
  readonly passes: number | 'unlimited';
  /** Whether a foundation's top card may return to the tableau. */
  readonly takeBack: boolean;
}

/** The values that a setting allows: whole numbers in a range, words, or both. Neither means a boolean. */
export interface Setting {
  readonly min?: number;
  readonly max?: number;
  readonly words?: readonly string[];
}

export const settings: Readonly<Record<keyof Rules, Setting>> = {
  decks: { min: 1, max: 4 },
  columns: { min: 1, max: 16 },
  depth: { min: 1, words: ['stairs'] },
  faceDown: { min: 0 },
  build: { words: ['suit', 'any', 'alternate', 'other-suit'] },
  runs: { words: ['none', 'built', 'suit'] },
  spaces: { words: ['any', 'waste', 'king', 'auto'] },
  draw: { min: 1, max: 3 },
  passes: { min: 1, words: ['unlimited'] },
  takeBack: {},
};

export const settingNames = /* @__PURE__ */ Object.keys(settings) as readonly (keyof Rules)[];

/** The default of each setting. Every named game starts from these rules, and gives only what it changes. */
export const fortyThieves: Rules = {
  decks: 2,
  columns: 10,
  depth: 4,
  faceDown: 0,
  build: 'suit',
  runs: 'none',
  spaces: 'any',
  draw: 1,
  passes: 1,
  takeBack: true,
};

/** Whether the waste may be turned over at the end of this pass. */
export const hasPassAfter = ({ passes }: Rules, pass: number): boolean =>
  passes === 'unlimited' || pass < passes;
