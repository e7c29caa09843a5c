import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dismissRemark, type Message, type Messages } from '../../core/table/message.ts';
import type { Figure, NoticeAction, Remark } from '../../core/table/notice.ts';
import type { Table } from '../../core/table/table.ts';
import { langOf } from '../authoring/authors-text.ts';
import type { ViewContext } from '../context.ts';
import { actionButton, closeButton } from './buttons.ts';
import { type ControlName, press } from './controls.ts';

const controlButton = (context: ViewContext, label: ControlName, primary = false): TemplateResult =>
  actionButton(context.table.words, { label, run: () => press(context, label) }, primary);

/** The focus must never pass to a button that does something else. Play and Pause are one button. */
const buttonKey = (name: NoticeAction): NoticeAction => (name === 'pause' ? 'play' : name);

const remarkView = (table: Table, { text, detail, tone }: Remark): TemplateResult =>
  html`<p class=${tone === 'win' ? 'grand' : ''}>
    <span lang=${langOf(table, text)} .textContent=${text}></span>
    <small lang=${langOf(table, detail)} .textContent=${detail ?? ''}></small>
  </p>`;

const figureView = ({ words }: Table, { label, value, isBest }: Figure): TemplateResult =>
  html`<li>
    <small .textContent=${words.say(label)}></small> <b .textContent=${value}></b>
    ${isBest ? html`<small class="best" .textContent=${words.say('personal-best')}></small>` : nothing}
  </li>`;

export function messageView(context: ViewContext, message: Message): TemplateResult {
  const { remarks, figures, actions, progress, close } = message;
  const { table } = context;
  const buttons = repeat(actions, buttonKey, (name, index) => controlButton(context, name, index === 0));
  const label = remarks.at(-1)!.text;
  return html`<div
    class="notice ${remarks.find(({ tone }) => tone)?.tone ?? ''}"
    part="message"
    @click=${({ target }: Event) => (target as Element).closest('button') || dismissRemark(table)}
  >
    <div class="remarks">
      ${remarks.map((remark) => remarkView(table, remark))}
      ${
        figures &&
        html`<ul class="figures">
          ${figures.map((figure) => figureView(table, figure))}
        </ul>`
      }
    </div>
    ${progress === undefined ? nothing : html`<progress aria-label=${label} .value=${progress}></progress>`}
    ${actions.length ? html`<div class="actions">${buttons}</div>` : nothing}
    ${close && closeButton(table.words, close)}
  </div>`;
}

const offersFinish = ({ canFinish, display }: Table): boolean => canFinish && display.controls === 'full';

/** A summary of what the dock holds, which changes whenever the room that it needs may. */
export const dockContents = (table: Table, { message, trouble }: Messages): string =>
  message || trouble
    ? JSON.stringify([message?.remarks, message?.figures, message?.actions, trouble, offersFinish(table)])
    : '';

/** The longest of an author's comments that will show in the dock, in each form that it may take. */
export function longestComment({ activity, commentary, display, session, words }: Table): Remark[] {
  if (!session || display.mode === 'view' || commentary.listsMoves) return [];
  const comments =
    activity.name === 'solving'
      ? activity.solution.flatMap((line) =>
          [...line.comments].flatMap(([count, text]) => (count ? text : [])),
        )
      : [...(commentary.annotations?.comments.values() ?? [])];
  const longest = comments.reduce((most, text) => (text.length > most.length ? text : most), '');
  if (!longest) return [];
  if (activity.name !== 'solving') return [{ text: longest }];
  return [
    { text: words.say('puzzle-solved'), tone: 'win', detail: longest },
    { text: words.say('puzzle-shown'), detail: longest },
  ];
}

/** An unseen copy of a message, which takes up the room that the message will need. */
const placeholderView = ({ text, detail, tone }: Remark): TemplateResult =>
  html`<div class="notice">
    <p class=${tone === 'win' ? 'grand' : ''}>
      <span data-text=${text}></span> <small data-text=${detail ?? ''}></small>
    </p>
  </div>`;

/** The foot of the felt, which no card reaches: the Finish button and the message. */
export function dockView(context: ViewContext, messages: Messages): TemplateResult | typeof nothing {
  const { table } = context;
  if (table.config.error || table.display.mode === 'view') return nothing;
  // A pause and a win leave the middle of the felt free. Each has a place of its own there, so that a button's node,
  // and the focus, never pass to a button of another message.
  const { message, trouble } = messages;
  const isWin = !!message?.figures && message.remarks[0]!.tone === 'win';
  const inMiddle = (kind: string): TemplateResult =>
    html`<div class="middle ${kind}">${messageView(context, message!)}</div>`;
  return html`<div class="dock-area">
      <div class="placeholders">${longestComment(table).map(placeholderView)}</div>
      ${table.paused ? nothing : messagesView(context, isWin ? { trouble } : messages)}
    </div>
    ${table.paused ? inMiddle('pause') : nothing} ${isWin ? inMiddle('ending') : nothing}`;
}

function messagesView(context: ViewContext, { message, trouble }: Messages): TemplateResult {
  const shown = message && messageView(context, message);
  return html`<div class="dock">
    ${offersFinish(context.table) ? controlButton(context, 'finish', true) : nothing}
    <div class="messages">
      <div class="storage" role="status">
        ${trouble === 'shown' ? shown : trouble && controlButton(context, 'not-saving')}
      </div>
      ${trouble === 'shown' ? nothing : shown}
    </div>
  </div>`;
}
