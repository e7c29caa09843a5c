// A game as the attributes of a tag, which links and copied text spell out too.
import {
  createGame,
  findVariant,
  formatPosition,
  type GameOptions,
  type GameView,
  isBlank,
  kebabCase,
  nameKey,
  ruleAttributes,
  type Rules,
  settingNames,
  SolitaireError,
  type Variant,
} from '@napoleon-solitaire/engine';
import { formatDailyWord, readDailyWord } from '../daily/daily-word.ts';
import { hasWinnableDaily } from '../daily/listed-games.ts';
import { isDealKind } from '../game/start.ts';

/** Attributes by their names in HTML. A bare one has an empty value. */
export type Attributes = Readonly<Record<string, string>>;

/** What is wrong with some text. The message is in English. */
export interface Fault {
  readonly code: string;
  readonly message: string;
}

/** A game as attributes describe it, checked and in its clean spelling. */
export interface NamedGame {
  readonly rules: Rules;
  /** A number, a kind of deal such as `winnable` or `easy`, or `daily` or `daily-winnable` with or without a date. Random when absent. */
  readonly deal?: string;
  readonly position?: string;
  readonly moves: readonly string[];
}

const optionNames = ['variant', ...settingNames, 'deal', 'position', 'moves'];

/** The attributes that say which game is on a table, as opposed to how it is shown. */
export const gameAttributeNames: readonly string[] = optionNames.map(kebabCase);

/** Takes properties or attributes. Throws a `SolitaireError` that names the property at fault. */
export function readNamedGame(given: Readonly<Record<string, unknown>>): NamedGame {
  const options: GameOptions = Object.fromEntries(
    optionNames.map((name) => [name, given[kebabCase(name)] ?? given[name]]),
  );
  const placed = !isBlank(given.position);
  const daily = readDailyWord(given.deal);
  const word = daily ? formatDailyWord(daily) : [nameKey(given.deal)].find(isDealKind);
  if (word && placed) {
    const params = { value: word, allowed: 'a number when there is a position' };
    throw new SolitaireError('bad-value', params, { option: 'deal' });
  }
  const game = createGame(word ? { ...options, deal: undefined } : options);
  if (daily?.winnable && !hasWinnableDaily(game.rules)) {
    throw new SolitaireError('no-winnable-daily', {}, { option: 'deal' });
  }
  return {
    rules: game.rules,
    deal: word ?? (placed || !isBlank(given.deal) ? game.deal : undefined),
    position: placed ? formatPosition(game.startState) : undefined,
    moves: game.moves,
  };
}

/** The attributes that set up a game. Its rules are written as changes to `base`, or else to the closest named game. */
export function attributesOf({ rules, deal, position, moves }: NamedGame, base?: Variant): Attributes {
  return {
    ...ruleAttributes(rules, base),
    ...(position ? { position } : deal && { deal }),
    ...(moves.length > 0 && { moves: moves.join(' ') }),
  };
}

/** The attributes that bring a game back exactly as it stands. */
export function gameAttributes({ rules, deal, startState, moves }: GameView): Attributes {
  const position = formatPosition(startState);
  const wasDealt = position === createGame({ ...rules, deal }).position;
  return attributesOf({ rules, moves, ...(wasDealt ? { deal } : { position }) });
}

/** Checks the attributes that describe a game, and gives them in their clean spelling. It passes over any others. */
export function readGame(given: Attributes): { readonly attributes?: Attributes; readonly fault?: Fault } {
  try {
    const base = isBlank(given.variant) ? undefined : findVariant(given.variant!);
    return { attributes: attributesOf(readNamedGame(given), base) };
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    // The engine names a setting in camel case (takeBack), but here it is an attribute (take-back).
    return { fault: { code: error.code, message: error.message.replace(/^\w+(?=:)/, kebabCase) } };
  }
}
