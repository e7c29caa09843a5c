// An author writes in the page's language, which need not be the table's. A screen reader needs to be told which is which.
import { html, nothing, type TemplateResult } from 'lit';
import type { Table } from '../../core/table/table.ts';

/** The game's name and every comment, those of a solution too. */
function authorsTexts({ config: { annotations } }: Table): string[] {
  if (!annotations) return [];
  const lines = [annotations, ...(annotations.setup.solution ?? [])];
  return [annotations.gameName, ...lines.flatMap(({ comments }) => [...comments.values()])].filter(Boolean);
}

/** The `lang` for a text that may be the author's or the table's. The table's takes that of the frame. */
export const langOf = (table: Table, text = ''): string | typeof nothing =>
  authorsTexts(table).includes(text) ? table.words.pageLanguage : nothing;

/** What a screen reader is to say, with any comment that ends it marked apart. */
export function announcementView(table: Table): TemplateResult {
  const { announcement } = table.notices;
  const starts = authorsTexts(table)
    .filter((text) => announcement.trimEnd().endsWith(text))
    .map((text) => announcement.lastIndexOf(text));
  const start = Math.min(announcement.length, ...starts);
  const tables = html`<span .textContent=${announcement.slice(0, start)}></span>`;
  const authors = html`<span
    lang=${table.words.pageLanguage}
    .textContent=${announcement.slice(start)}
  ></span>`;
  return html`<p class="unseen" role="status">${tables}${authors}</p>`;
}
