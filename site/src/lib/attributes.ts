import {
  createGame,
  formatPosition,
  type GameView,
  kebabCase,
  nameKey,
  ruleAttributes,
  settingNames,
} from 'napoleon-solitaire/engine';

/** Attributes of a `<napoleon-solitaire>` tag, by their names in HTML. */
export type Attributes = Readonly<Record<string, string>>;

export const settingAttributeNames = settingNames.map(kebabCase);

/** The attributes that say which game is on a table, as opposed to how it is shown. */
export const gameAttributeNames = ['variant', ...settingAttributeNames, 'deal', 'position', 'moves'];

/** What `deal` may be, other than a number. */
const dealKeywords = ['daily', 'daily-winnable', 'winnable'];

/** The keyword that a value of `deal` spells, if any. */
export const dealKeyword = (deal: string | undefined): string | undefined =>
  dealKeywords.find((known) => nameKey(known) === nameKey(deal));

export const pickAttributes = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));

export const omitAttributes = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));

/** The attributes for where a game began (`deal` or `position`) and for the moves since. */
export function historyAttributes({ rules, deal, startState, moves }: GameView): Attributes {
  const position = formatPosition(startState);
  const wasDealt = position === createGame({ ...rules, deal }).position;
  return { ...(wasDealt ? { deal } : { position }), ...(moves.length ? { moves: moves.join(' ') } : {}) };
}

/** The attributes that bring a game back exactly as it stands. */
export const gameAttributes = (game: GameView): Attributes => ({
  ...ruleAttributes(game.rules),
  ...historyAttributes(game),
});
