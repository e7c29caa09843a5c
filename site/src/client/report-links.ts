import { findAll } from './dom.ts';
import { type Table, TAG } from './tables.ts';

/** Why the page's address could not be opened, if it could not. */
const linkError = (): string | undefined =>
  document.querySelector<HTMLElement>('[data-link-error]')?.dataset.linkError;

/** Makes each "Report a problem" link carry the bad link that the page shows, or the game last used. */
export async function prepareReportLinks(): Promise<void> {
  let table = document.querySelector<Table>(TAG);
  if (!table && !linkError()) return;
  const { gameAttributes, writeFragment } = await import('napoleon-solitaire/text');
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(
      type,
      ({ target }) => (table = (target as Element).closest?.<Table>(TAG) ?? table),
      true,
    );
  }
  for (const link of findAll<HTMLAnchorElement>('a[data-report]')) {
    const update = (): void => {
      const error = linkError();
      const game = table?.game;
      if (error) link.hash = writeFragment({ 'bad-link': location.href, error });
      else link.hash = game ? writeFragment(gameAttributes(game)) : '';
    };
    // Opening a link in a new tab fires no click, but it does fire pointerdown.
    link.addEventListener('pointerdown', update);
    link.addEventListener('click', update);
  }
}
