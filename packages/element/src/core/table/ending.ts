// What the table says when a game is won or lost.
import { isWon } from '@napoleon-solitaire/engine';
import { scoreIn } from '../game/score.ts';
import { formatTime } from '../words/words.ts';
import type { Figure, Notice, NoticeAction, Remark } from './notice.ts';
import type { Table } from './table.ts';

function figuresOf({ display, notices: { standing }, session, words }: Table): Figure[] {
  const { game, clock, scores } = session!;
  const score = scoreIn(display.scoring, scores);
  const figures: Figure[] = [
    { label: 'time', value: formatTime(clock.elapsed) },
    { label: 'moves', value: words.number(game.moveCount) },
  ];
  if (score !== undefined) figures.push({ label: 'score', value: words.number(score) });
  if (standing?.streak) figures.push({ label: standing.streakOf, value: words.number(standing.streak) });
  return figures.map((figure) => ({ ...figure, isBest: standing?.bests.includes(figure.label) }));
}

function remarkOf({ display, loss, session, words }: Table): Remark | undefined {
  const { game, clock, scorecard } = session!;
  if (!isWon(game.state)) return loss && { tone: 'bad', text: words.loss(loss) };
  if (display.mode !== 'play' || scorecard.stage !== 'won')
    return { tone: 'win', text: words.say('won-watched') };
  const detail = words.say('won-detail', { moves: game.moveCount, time: formatTime(clock.elapsed) });
  return { tone: 'win', text: words.say('won'), detail };
}

/** Undefined while the game goes on. An author's comment on the position goes with it. */
export function endingOf(table: Table, comment: string | undefined): Notice | undefined {
  const { display, notices } = table;
  const remark = notices.isEndingClosed ? undefined : remarkOf(table);
  if (!remark) return undefined;
  if (display.mode !== 'play' || display.controls !== 'full')
    return { ...remark, detail: comment ?? remark.detail };
  const again: NoticeAction = table.newGameRestarts ? 'restart' : 'new-game';
  return {
    ...remark,
    detail: comment,
    figures: figuresOf(table),
    actions: remark.tone === 'win' ? ['share', 'look-back', again] : ['review', 'share', again],
    close: () => void (notices.isEndingClosed = true),
  };
}
