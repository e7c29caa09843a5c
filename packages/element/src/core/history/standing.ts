import { dailyDeal } from '@napoleon-solitaire/engine';
import { scoreIn, type Scoring } from '../game/score.ts';
import type { GameRecord, Result } from '../storage/game-record.ts';
import type { Standing } from '../table/notice.ts';
import type { MessageKey } from '../words/messages.ts';
import { contenders, countedResults, statisticsOf } from './statistics.ts';

/** Where a win stands among the games of its rules, which include it. A first win has nothing to beat. */
export function standingOf(win: GameRecord, games: readonly GameRecord[], scoring: Scoring): Standing {
  const { streak, dailyStreak } = statisticsOf(games, dailyDeal());
  const rivals = contenders(countedResults(games.filter(({ id }) => id !== win.id)));
  const isFair = !!rivals.length && (!win.result.headStart || rivals[0]!.headStart);
  // Less is better.
  const measures: [MessageKey, (result: Result) => number][] = [
    ['time', ({ time = Infinity }) => time],
    ['moves', ({ moves = Infinity }) => moves],
    ['score', ({ scores }) => -(scoreIn(scoring, scores) ?? Infinity)],
  ];
  const bests = measures
    .filter(([, measure]) => isFair && rivals.every((rival) => measure(win.result) < measure(rival)))
    .map(([label]) => label);
  return win.result.onTheDay
    ? { bests, streak: dailyStreak, streakOf: 'daily-streak' }
    : { bests, streak, streakOf: 'streak' };
}
