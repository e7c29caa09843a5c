import type { GameView } from '@napoleon-solitaire/engine';

const FIELDS = [
  'rules',
  'deal',
  'position',
  'state',
  'startState',
  'moves',
  'moveCount',
  'legalMoves',
  'status',
  'canUndo',
  'canRedo',
] as const satisfies readonly (keyof GameView)[];

const views = new WeakMap<GameView, GameView>();

/** A live view of a game, through which nothing can be changed. */
export function readOnlyView(game: GameView): GameView {
  if (!views.has(game)) {
    const getters = FIELDS.map((field) => {
      const get = (): unknown =>
        field === 'state' || field === 'startState' ? structuredClone(game[field]) : game[field];
      return [field, { get, enumerable: true }];
    });
    views.set(game, Object.freeze(Object.defineProperties({}, Object.fromEntries(getters))) as GameView);
  }
  return views.get(game)!;
}
