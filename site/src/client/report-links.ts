import { findAll } from './dom.ts';
import { type Table, TAG } from './tables.ts';

/** Makes each "Report a problem" link carry the game on the table that was last used. */
export async function prepareReportLinks(): Promise<void> {
  let table = document.querySelector<Table>(TAG);
  if (!table) return;
  const [{ gameAttributes }, { toFragment }] = await Promise.all([
    import('../lib/attributes.ts'),
    import('../lib/address.ts'),
  ]);
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(
      type,
      ({ target }) => (table = (target as Element).closest?.<Table>(TAG) ?? table),
      true,
    );
  }
  for (const link of findAll<HTMLAnchorElement>('a[data-report]')) {
    const update = (): void => {
      const game = table?.hidden ? undefined : table?.game;
      link.hash = game ? toFragment(gameAttributes(game)) : '';
    };
    // Opening a link in a new tab fires no click, but it does fire pointerdown.
    link.addEventListener('pointerdown', update);
    link.addEventListener('click', update);
  }
}
