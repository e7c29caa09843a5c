import {
  createGame,
  formatPosition,
  type GameOptions,
  isBlank,
  nameKey,
  type Rules,
  settingNames,
  SolitaireError,
} from '@napoleon-solitaire/engine';
import { readSolution, type Solution } from './solution.ts';
import { hasWinnableDaily } from '../daily/listed-games.ts';
import { type Display, type Given, readStorageKey } from './attributes.ts';

const DEAL_WORDS = ['daily', 'daily-winnable', 'winnable'];

export const isDailyWord = (deal: string | undefined): deal is 'daily' | 'daily-winnable' =>
  deal === 'daily' || deal === 'daily-winnable';

/** A game as attributes describe it, checked and in its clean spelling. */
export interface NamedGame {
  readonly rules: Rules;
  /** A number, `daily`, `daily-winnable` or `winnable`. Random when absent. */
  readonly deal?: string;
  readonly position?: string;
  readonly moves: readonly string[];
}

export interface Setup extends NamedGame {
  readonly replay: boolean;
  /** Makes the game a puzzle. */
  readonly solution?: Solution;
  readonly storageKey?: string;
}

export const gameOptionNames = ['variant', 'deal', 'position', 'moves', ...settingNames];

/** Throws a `SolitaireError` that names the property at fault. */
export function readNamedGame(given: Given): NamedGame {
  const options: GameOptions = Object.fromEntries(gameOptionNames.map((name) => [name, given[name]]));
  const placed = !isBlank(given.position);
  const word = DEAL_WORDS.find((known) => nameKey(known) === nameKey(given.deal));
  if (word && placed) {
    const params = { value: word, allowed: 'a number when there is a position' };
    throw new SolitaireError('bad-value', params, { option: 'deal' });
  }
  const game = createGame(word ? { ...options, deal: undefined } : options);
  if (word === 'daily-winnable' && !hasWinnableDaily(game.rules)) {
    throw new SolitaireError('no-winnable-daily', {}, { option: 'deal' });
  }
  return {
    rules: game.rules,
    deal: word ?? (placed || !isBlank(given.deal) ? game.deal : undefined),
    position: placed ? formatPosition(game.startState) : undefined,
    moves: game.moves,
  };
}

export function readSetup(given: Given, { mode }: Display): Setup {
  const game = readNamedGame(given);
  const solution = readSolution(given.solution, game);
  return {
    ...game,
    replay: mode === 'replay',
    solution: mode === 'play' ? solution : undefined,
    storageKey: mode === 'play' && !solution ? readStorageKey(given) : undefined,
  };
}
