import { html, nothing, type TemplateResult } from 'lit';
import type { TableState } from '../../core/table-state.ts';
import { groupPiles } from '../felt/arrange.ts';
import { diagramHeight } from '../felt/diagram.ts';

export const captionView = ({ caption }: TableState): TemplateResult | typeof nothing =>
  caption
    ? html`<p id="caption" class="caption" part="caption" dir="auto" .textContent=${caption}></p>`
    : nothing;

/** What gives the element its default height. A diagram's has an unseen copy of the caption, to make room for it. */
export function sizerView(state: TableState): TemplateResult {
  const { caption, display, isDiagram, omitted, session } = state;
  const height =
    session &&
    omitted &&
    diagramHeight(groupPiles(session.game.rules), omitted, session.game.state, display.columnNumbers);
  return html`<div class="sizer ${isDiagram ? 'view' : ''}" .style=${height ? `--_fitted:${height}` : ''}>
    ${isDiagram && caption ? html`<p class="caption" data-text=${caption}></p>` : nothing}
  </div>`;
}
