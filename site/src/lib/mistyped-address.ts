import { findVariant, nearestName, variants } from 'napoleon-solitaire/engine';
import { displayName } from './family.ts';
import { routes } from './routes.ts';

/** For a missing page under `play/` or `games/`, the page of the game whose name is nearest. */
export function gameMeantBy(pathname: string): { name: string; path: string } | undefined {
  const [section, typed] = pathname.slice(routes.home.length).split('/');
  if (!typed || (section !== 'play' && section !== 'games')) return undefined;
  // Unlike decodeURIComponent, this does not throw on a broken escape.
  const words = new URLSearchParams(`name=${typed}`).get('name');
  const game = findVariant(
    nearestName(
      words,
      variants.flatMap(({ id, also }) => [id, ...also]),
    ).name,
  );
  return { name: displayName(game), path: (section === 'play' ? routes.play : routes.rules)(game.id) };
}
