import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { hasButtons, type Notice, type NoticeAction, type Remark } from '../../core/notices/notice.ts';
import type { TableState } from '../../core/table-state.ts';
import type { ViewContext } from '../context.ts';
import { actionButton, closeButton } from './buttons.ts';
import { type ControlName, press } from './controls.ts';

const controlButton = (context: ViewContext, label: ControlName, primary = false): TemplateResult =>
  actionButton(context.state.words, { label, run: () => press(context, label) }, primary);

/** The focus must never pass to a button that does something else. Play and Pause are one button. */
const buttonKey = (name: NoticeAction): NoticeAction => (name === 'pause' ? 'play' : name);

function noticeView(context: ViewContext, notice: Notice): TemplateResult {
  const { text, detail, tone, actions = [], progress, topic } = notice;
  const { state, commands } = context;
  const buttons = repeat(actions, buttonKey, (name, index) => controlButton(context, name, index === 0));
  return html`<div
    class="notice ${tone ?? ''}"
    part="message"
    @click=${hasButtons(notice) || topic ? nothing : () => commands.dismissRemark()}
  >
    <p><span .textContent=${text}></span> <small .textContent=${detail ?? ''}></small></p>
    ${progress === undefined ? nothing : html`<progress aria-label=${text} .value=${progress}></progress>`}
    ${actions.length ? html`<div class="actions">${buttons}</div>` : nothing}
    ${topic && closeButton(state.words, () => commands.closeNotice(topic))}
  </div>`;
}

function storageView(context: ViewContext): TemplateResult | undefined {
  const trouble = context.state.storageTrouble;
  return (
    trouble && (trouble.folded ? controlButton(context, 'not-saving') : noticeView(context, trouble.notice))
  );
}

const offersFinish = ({ canFinish, display }: TableState): boolean =>
  canFinish && display.controls === 'full';

/** A summary of what the dock holds, which changes whenever the room that it needs may. */
export function dockContents(state: TableState, notices: readonly Notice[]): string {
  const trouble = state.storageTrouble;
  const all = trouble ? [...notices, trouble.notice] : notices;
  const summaries = all.map(({ text, detail, actions }) => [text, detail, actions]);
  return all.length ? [summaries, trouble?.folded, offersFinish(state)].join() : '';
}

/** An unseen copy of a notice, which takes up the room that the notice will need. */
const placeholderView = ({ text, detail, tone }: Remark): TemplateResult =>
  html`<div class="notice ${tone ?? ''}">
    <p><span data-text=${text}></span> <small data-text=${detail ?? ''}></small></p>
  </div>`;

/** The foot of the felt, which no card reaches: the Finish button and the notices. */
export function dockView(context: ViewContext, notices: readonly Notice[]): TemplateResult | typeof nothing {
  const { error, display, paused, longestComment } = context.state;
  if (error || display.mode === 'view') return nothing;
  // A pause has a place of its own, so that Resume's node, and the focus, never pass to a button of another notice.
  return html`<div class="dock-area">
      <div class="placeholders">${longestComment.map(placeholderView)}</div>
      ${paused ? nothing : messagesView(context, notices)}
    </div>
    ${paused ? html`<div class="pause-area">${notices.map((notice) => noticeView(context, notice))}</div>` : nothing}`;
}

function messagesView(context: ViewContext, notices: readonly Notice[]): TemplateResult {
  const draw = (notice: Notice): TemplateResult => noticeView(context, notice);
  // Remarks have a place of their own, so that a button keeps its node, and the focus, when one comes or goes.
  const remarks = notices.filter((notice) => !hasButtons(notice));
  return html`<div class="dock">
    ${offersFinish(context.state) ? controlButton(context, 'finish', true) : nothing}
    <div class="messages ${remarks.some(({ isAside }) => !isAside) ? 'with-remark' : ''}">
      <div class="storage" role="status">${storageView(context)}</div>
      ${remarks.map(draw)} ${notices.filter(hasButtons).map(draw)}
    </div>
  </div>`;
}
