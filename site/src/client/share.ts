import { gameAttributes } from 'napoleon-solitaire/text';
import { type Attributes, omitAttributes } from '../lib/attributes.ts';
import { datedDeal } from '../lib/daily.ts';
import { linkTo } from '../lib/link.ts';
import { copyFrom } from './clipboard.ts';
import { find, findAll } from './dom.ts';
import type { Table } from './tables.ts';

/** The attributes of each link, by the `data-link` of its row. Before any move, the deal is the position. */
function linksOf(table: Table): Readonly<Record<string, Attributes | undefined>> {
  if (!table.game || table.hidden) return {};
  const position = gameAttributes(table.game);
  const deal = datedDeal(table.snapshot()!.start);
  return {
    deal: { ...omitAttributes(position, ['moves']), ...(deal && { deal }) },
    position: position.moves ? position : undefined,
  };
}

/** Gives the link in a field to the system's share sheet, or else to the clipboard. Returns a message for the reader. */
async function give(field: HTMLInputElement): Promise<string> {
  try {
    await navigator.share({ url: field.value });
    return '';
  } catch (error) {
    // Anything but the reader's own Cancel means that there is no sheet to be had.
    return (error as Error).name === 'AbortError' ? '' : copyFrom(field);
  }
}

/** The Share panel gives the short link as it opens, and offers the one with every move. */
export function wireShare(panel: HTMLElement, table: Table): void {
  const rows = findAll('[data-link]', panel);

  async function share(row: HTMLElement): Promise<void> {
    for (const status of findAll('[role=status]', panel)) status.textContent = '';
    find('[role=status]', row).textContent = await give(find('input', row));
  }

  for (const row of rows) {
    if ('share' in navigator) find('[data-verb]', row).textContent = 'Send';
    find('button', row).addEventListener('click', () => share(row));
  }
  panel.addEventListener('beforetoggle', ({ newState }) => {
    if (newState !== 'open') return;
    const links = linksOf(table);
    for (const row of rows) {
      const link = links[row.dataset.link!];
      row.hidden = !link;
      find<HTMLInputElement>('input', row).value = link ? new URL(linkTo(link), location.href).href : '';
    }
    find('[data-no-game]', panel).hidden = !!links.deal;
  });
  // Only once it shows can a link be selected, where it may not be copied.
  panel.addEventListener('toggle', ({ newState }) => {
    if (newState === 'open' && !rows[0]!.hidden) void share(rows[0]!);
  });
}
