import { html, nothing, type TemplateResult } from 'lit';
import type { Tally } from '../../core/storage/statistics.ts';
import type { MessageKey } from '../../core/words/messages.ts';
import { formatTime, type Words } from '../../core/words/words.ts';
import { actionButton } from '../controls/buttons.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

const ROWS: [MessageKey, (tally: Tally, words: Words) => string | number | undefined][] = [
  ['stat-played', ({ played }) => played],
  [
    'stat-won',
    ({ won, played }, words) => (played ? `${words.number(won)} (${words.percent(won / played)})` : won),
  ],
  ['stat-streak', ({ streak }) => streak],
  ['stat-best-streak', ({ bestStreak }) => bestStreak],
  ['stat-best-time', ({ bestTime }) => (bestTime === undefined ? bestTime : formatTime(bestTime))],
  ['stat-fewest-moves', ({ fewestMoves }) => fewestMoves],
];

export function statisticsPanel(context: PanelContext): Panel {
  const { table, playerData, dialog } = context;
  const { words } = table;
  const { rules } = table.session!.game;
  const title = words.say('statistics');
  const statistics = playerData.statistics(rules);
  if (!statistics) return { title, body: () => html`<p>${words.say('storage-unavailable')}</p>` };
  const { all, unaided, unreadable } = statistics;
  const tallies = [all, unaided];
  const reset = (): void => {
    playerData.resetStatistics(rules);
    dialog.open(statisticsPanel(context));
  };
  const askReset = (): void => dialog.confirm(words.say('ask-reset'), { label: 'reset', run: reset });
  const cell = (value: string | number = '–'): TemplateResult =>
    html`<td>${typeof value === 'number' ? words.number(value) : value}</td>`;
  const rows = ROWS.map(
    ([label, read]) =>
      html`<tr>
        <th scope="row">${words.say(label)}</th>
        ${tallies.map((each) => cell(read(each, words)))}
      </tr>`,
  );
  const body = (): TemplateResult =>
    html`<table>
        <thead>
          <tr>
            <th scope="col">${table.commentary.title}</th>
            <th scope="col">${words.say('all-wins')}</th>
            <th scope="col">${words.say('unaided-wins')}</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      ${tallies.some((each) => each.bestsHadHeadStart) ? html`<p>${words.say('stat-head-start')}</p>` : nothing}
      ${unreadable ? html`<p class="problem">${words.say('stat-unreadable', { count: unreadable })}</p>` : nothing}
      <div class="row">${actionButton(words, { label: 'reset', run: askReset })}</div>`;
  return { title, body };
}
