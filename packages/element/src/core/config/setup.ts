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
import { type Display, type Given, readStorageKey } from './attributes.ts';

/** The game that the attributes describe, checked and in its clean spelling. */
export interface Setup {
  readonly rules: Rules;
  /** A number, `daily` or `winnable`. Random when absent. */
  readonly deal?: string;
  readonly position?: string;
  readonly moves: readonly string[];
  readonly replay: boolean;
  readonly storageKey?: string;
}

/** Throws a `SolitaireError` that names the property at fault. */
export function readSetup(given: Given, { mode }: Display): Setup {
  const names = ['variant', 'deal', 'position', 'moves', ...settingNames];
  const options: GameOptions = Object.fromEntries(names.map((name) => [name, given[name]]));
  const placed = !isBlank(given.position);
  const word = ['daily', 'winnable'].find((known) => known === nameKey(given.deal));
  if (word && placed) {
    const params = { value: word, allowed: 'a number when there is a position' };
    throw new SolitaireError('bad-value', params, { option: 'deal' });
  }
  const game = createGame(word ? { ...options, deal: undefined } : options);
  return {
    rules: game.rules,
    deal: word ?? (placed || !isBlank(given.deal) ? game.deal : undefined),
    position: placed ? formatPosition(game.startState) : undefined,
    moves: game.moves,
    replay: mode === 'replay',
    storageKey: mode === 'play' ? readStorageKey(given) : undefined,
  };
}
