import type { Snapshot } from 'napoleon-solitaire';
import { dailyDeal } from 'napoleon-solitaire/engine';
import { gameAttributeNames, writeFragment } from 'napoleon-solitaire/text';
import { type Attributes, pickAttributes, settingAttributeNames } from '../lib/attributes.ts';
import { linkTo, readLink } from '../lib/link.ts';
import { find } from './dom.ts';
import { lastPlayed, turnToGame } from './last-played.ts';
import { setAttributes, tableIn, TAG } from './tables.ts';

const START_NAMES = ['deal', 'position', 'moves'];

/** Marks an entry in the history that this page has been at, as against one that a click has just made. */
const VISITED = 'visited';

/**
 * The `deal`, `position` and `moves` that an address should have, given the link that it has and the start of the game
 * on the table. None at all stands for the player's own saved game.
 */
function startInAddress(link: Attributes, shown: Snapshot['start']): Attributes {
  const named = pickAttributes(link, START_NAMES);
  const sameCards = link.position
    ? link.position === shown.position
    : link.deal === shown.deal && !shown.position;
  if (sameCards && (link.moves ?? '') === shown.moves.join(' ')) return named;
  if (!shown.daily) return link.deal === 'winnable' ? named : {};
  if (shown.daily !== dailyDeal()) return { deal: shown.deal };
  return { deal: shown.winnable ? 'daily-winnable' : 'daily' };
}

/** Keeps the table of a play page and its address on the same game, whichever of them changes. */
export function syncTableWithAddress(playArea: HTMLElement): void {
  const table = tableIn(playArea);
  const pageGame = table.getAttribute('variant')!;
  const hasLink = Object.keys(readLink(location, pageGame)).length > 0;
  const reopened = 'reopensLast' in playArea.dataset && !hasLink ? lastPlayed() : undefined;
  if (reopened) turnToGame(playArea, reopened);
  const shownGame = reopened?.id ?? pageGame;
  const notice = find('[data-bad-link]', playArea);
  let link: Attributes = { variant: shownGame };
  let isOpening = false;

  function openLink(attributes: Attributes): void {
    isOpening = true;
    link = attributes;
    // Setting an attribute to the value that it already has does nothing, even if the player has dealt again.
    // So remove them first, and read `game`, which makes the table apply the removal at once.
    setAttributes(table, START_NAMES, {});
    void table.game;
    setAttributes(table, gameAttributeNames, link);
    isOpening = false;
    find('[data-changed-rules]').hidden = !settingAttributeNames.some((name) => name in link);
  }

  function openAddress(): void {
    const { attributes, fault } = readLink(location, pageGame);
    history.replaceState(VISITED, '');
    notice.hidden = !fault;
    table.hidden = !!fault;
    find('[data-reason]', notice).textContent = fault?.message ?? '';
    notice.dataset.linkError = fault?.message ?? '';
    if (attributes && attributes.variant !== shownGame) return location.replace(linkTo(attributes));
    if (!fault) openLink(attributes ?? { variant: shownGame });
    // When the page loads, this comes before the element's own script.
    void customElements.whenDefined(TAG).then(() => followTable('replaceState'));
    if (attributes || fault) scrollTo(0, 0);
  }

  /** After this, a reload or Back gives the game that is on the table now. */
  function followTable(toDaily: 'pushState' | 'replaceState'): void {
    const shown = isOpening || table.hidden || !customElements.get(TAG) ? undefined : table.snapshot()?.start;
    if (!shown) return;
    const start = startInAddress(link, shown);
    if (writeFragment(start) === writeFragment(pickAttributes(link, START_NAMES))) return;
    const rest = { ...pickAttributes(link, settingAttributeNames), ...start };
    link = { variant: shownGame, ...rest };
    // A link without a `variant` means the page's own game, whoever opens it.
    const needsVariant = shownGame !== pageGame && Object.keys(rest).length > 0;
    const address = location.pathname + writeFragment(needsVariant ? link : rest);
    if (!start.deal?.startsWith('daily')) return history.replaceState(VISITED, '', address);
    history[toDaily](VISITED, '', address);
    openLink(link);
  }

  table.linkToGame = linkTo;
  // The daily deal is a place of its own, so Back leads from it to the player's own game.
  table.addEventListener('solitaire-change', () => followTable('pushState'));
  addEventListener('hashchange', ({ oldURL }) => {
    const { attributes, fault } = readLink(location, pageGame);
    const isJumpInPage = !attributes && !fault && !!location.hash && history.state !== VISITED;
    if (isJumpInPage) history.replaceState(VISITED, '', oldURL);
    else openAddress();
  });
  // A link to the address that is showing changes nothing, but "Today's deal" may mean another game by now.
  addEventListener('click', ({ target }) => {
    if (location.hash && (target as Element).closest?.('a')?.href === location.href) openAddress();
  });
  openAddress();
}
