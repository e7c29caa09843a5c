import { type Variant, variants, variantWithRules } from 'napoleon-solitaire/engine';
import { dailyDealOf, displayName, mainGames } from '../lib/family.ts';
import { routes } from '../lib/routes.ts';
import { find, findAll } from './dom.ts';
import { recall, remember } from './remembered.ts';
import { setAttributes, type Table, tableIn } from './tables.ts';

const LAST_PLAYED = 'last-played';

/** A game counts as played at a move. Looking at its page is not enough. */
export function rememberPlayOn(table: Table): void {
  table.addEventListener('solitaire-move', () => {
    const game = table.game && variantWithRules(table.game.rules);
    if (game) remember(LAST_PLAYED, game.id);
  });
}

export function lastPlayed(): Variant | undefined {
  const last = recall(LAST_PLAYED);
  return variants.find(({ id }) => id === last);
}

/** Makes the play area, which was built for one game, into that of another. */
export function turnToGame(playArea: HTMLElement, game: Variant): void {
  setAttributes(tableIn(playArea), ['variant', 'daily-deal'], {
    variant: game.id,
    'daily-deal': dailyDealOf(game),
  });
  for (const name of findAll('[data-game-name]', playArea)) name.textContent = displayName(game);
  find<HTMLAnchorElement>('[data-rules-link]', playArea).href = routes.rules(game.id);
  for (const link of findAll('[data-game]', playArea)) link.hidden = link.dataset.game === game.id;
  const heading = find('h1', playArea);
  const tabs = findAll('.tab', playArea);
  (tabs.find(({ hidden }) => hidden) ?? tabs[0]!).before(heading);
  for (const tab of tabs) tab.classList.toggle('spare', !mainGames.includes(game));
}
