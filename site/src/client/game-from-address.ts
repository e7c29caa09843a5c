import { createGame, dailyDeal } from 'napoleon-solitaire/engine';
import {
  type Attributes,
  gameAttributeNames,
  pickAttributes,
  settingAttributeNames,
} from '../lib/attributes.ts';
import { linkTo, readLink, toFragment } from '../lib/link.ts';
import { find } from './dom.ts';
import { setAttributes, tableIn } from './tables.ts';

const settingsAmong = (attributes: Attributes): Attributes =>
  pickAttributes(attributes, settingAttributeNames);

/** The deal number of the game that a link starts, unless the link leaves it to chance. */
function dealOf(link: Attributes): string | undefined {
  if (link.deal === 'daily') return dailyDeal();
  return link.deal !== 'winnable' && (link.deal || link.position) ? createGame(link).deal : undefined;
}

/** Keeps the table of a play page on the game that the address describes. */
export function syncTableWithAddress(playArea: HTMLElement): void {
  const table = tableIn(playArea);
  const pageGame = table.getAttribute('variant')!;
  const notice = find('[data-bad-link]', playArea);
  let openedLink: { deal?: string; settings: Attributes } | undefined;

  function openLink(link: Attributes): void {
    openedLink = undefined;
    // Setting an attribute to the value that it already has does nothing, even if the player has dealt again.
    // So remove them first, and read `game`, which makes the table apply the removal at once.
    setAttributes(table, ['deal', 'position', 'moves'], {});
    void table.game;
    setAttributes(table, gameAttributeNames, link);
    openedLink = { deal: dealOf(link), settings: settingsAmong(link) };
    find('[data-changed-rules]').hidden = !Object.keys(openedLink.settings).length;
  }

  function openAddress(): void {
    const { attributes, fault } = readLink(location, pageGame);
    notice.hidden = !fault;
    table.hidden = !!fault;
    find('[data-reason]', notice).textContent = fault?.message ?? '';
    if (attributes?.variant === pageGame) openLink(attributes);
    else if (attributes) location.replace(linkTo(attributes));
    if (attributes || fault) scrollTo(0, 0);
  }

  // Once the player deals again, a reload must resume that game and not go back to the linked one.
  table.addEventListener('solitaire-start', () => {
    if (!openedLink?.deal || table.hidden || openedLink.deal === table.game?.deal) return;
    history.replaceState(null, '', location.pathname + toFragment(openedLink.settings));
    openedLink = undefined;
  });
  addEventListener('hashchange', openAddress);
  openAddress();
}
