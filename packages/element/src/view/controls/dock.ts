import { html, nothing, type TemplateResult } from 'lit';
import type { Notice } from '../../core/notices/notice.ts';
import type { ViewContext } from '../context.ts';
import { actionButton, closeButton } from './buttons.ts';
import { type ControlName, press } from './controls.ts';

const controlButton = (context: ViewContext, label: ControlName, primary = false): TemplateResult =>
  actionButton(context.state.words, { label, run: () => press(context, label) }, primary);

function noticeView(
  context: ViewContext,
  { text, detail, tone, actions = [], progress, topic }: Notice,
): TemplateResult {
  const { state, commands } = context;
  return html`<div class="notice ${tone ?? ''}" part="message">
    <p>${text} ${detail ? html`<small>${detail}</small>` : nothing}</p>
    ${progress === undefined ? nothing : html`<progress aria-label=${text} .value=${progress}></progress>`}
    ${actions.map((name, index) => controlButton(context, name, index === 0))}
    ${topic && closeButton(state.words, () => commands.closeNotice(topic))}
  </div>`;
}

function storageView(context: ViewContext): TemplateResult | undefined {
  const trouble = context.state.storageTrouble;
  return (
    trouble && (trouble.folded ? controlButton(context, 'not-saving') : noticeView(context, trouble.notice))
  );
}

/** What lies over the foot of the felt: the Finish button and the notices. */
export function dockView(context: ViewContext): TemplateResult | typeof nothing {
  const { error, display, paused, canFinish, notices } = context.state;
  if (error || display.mode === 'view') return nothing;
  const draw = (notice: Notice): TemplateResult => noticeView(context, notice);
  // A template of its own, so that Resume's node, and the focus, never pass to a button of another notice.
  if (paused) return html`<div class="dock">${notices.map(draw)}</div>`;
  // Remarks have a place of their own, so that a button keeps its node, and the focus, when one comes or goes.
  const hasButtons = ({ actions }: Notice): boolean => !!actions?.length;
  const remarks = notices.filter((notice) => !hasButtons(notice));
  return html`<div class="dock ${remarks.length ? 'with-remark' : ''}">
    ${canFinish && display.controls === 'full' ? controlButton(context, 'finish', true) : nothing}
    <div class="storage" role="status">${storageView(context)}</div>
    ${remarks.map(draw)} ${notices.filter(hasButtons).map(draw)}
  </div>`;
}
