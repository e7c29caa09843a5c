import { dailyDeal } from '@napoleon-solitaire/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { History } from '../../core/history/history.ts';
import type { Games } from '../../core/history/kept-games.ts';
import { type Statistics, statisticsOf, type Tally } from '../../core/history/statistics.ts';
import type { MessageKey } from '../../core/words/messages.ts';
import { formatTime, type Words } from '../../core/words/words.ts';
import { actionButton } from '../controls/buttons.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';
import { storedPanel, withHistory } from './stored-panel.ts';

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

function tallyView(words: Words, game: string, tallies: readonly Tally[]): TemplateResult {
  const cell = (value: string | number = '–'): TemplateResult =>
    html`<td>${typeof value === 'number' ? words.number(value) : value}</td>`;
  const rows = ROWS.map(
    ([label, read]) =>
      html`<tr>
        <th scope="row">${words.say(label)}</th>
        ${tallies.map((each) => cell(read(each, words)))}
      </tr>`,
  );
  return html`<table>
      <thead>
        <tr>
          <th scope="col">${game}</th>
          <th scope="col">${words.say('all-wins')}</th>
          <th scope="col">${words.say('unaided-wins')}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    ${tallies.some((each) => each.bestsHadHeadStart) ? html`<p>${words.say('stat-head-start')}</p>` : nothing}`;
}

export function statisticsPanel(context: PanelContext): Panel {
  const { table, dialog } = context;
  const { words } = table;
  const title = words.say('statistics');
  const reopen = (): void => dialog.open(statisticsPanel(context));
  const reset = (): void => withHistory(context, title, (history) => history.resetStatistics().then(reopen));
  const askReset = (): void =>
    dialog.confirm(
      words.say('ask-reset'),
      { label: 'reset', run: reset },
      { label: 'cancel', run: reopen },
      words.say('reset-keeps'),
    );
  const read = async (history: History): Promise<Games & { statistics: Statistics }> => {
    const found = await history.find();
    return { ...found, statistics: statisticsOf(found.games, dailyDeal()) };
  };
  return storedPanel(context, title, read, ({ statistics }) => {
    if (!table.storage.store) return html`<p>${words.say('nothing-kept')}</p>`;
    const { dailyStreak: streak, bestDailyStreak: best, unaided } = statistics;
    return html`${tallyView(words, table.session ? table.commentary.title : '', [statistics, unaided])}
      ${best ? html`<p>${words.say('daily-streaks', { streak, best })}</p>` : nothing}
      <div class="row">${actionButton(words, { label: 'reset', run: askReset })}</div>`;
  });
}
