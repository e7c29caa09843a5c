// The days of the daily deal, each by its date as YYYYMMDD. Only results are read, which outlast a game's moves.
import type { GameRecord } from '../storage/game-record.ts';
import { addDays } from '../words/dates.ts';

export interface Day {
  readonly state: 'won' | 'won-late' | 'begun';
  /** The game of that day to go on with, or else its win. */
  readonly id?: string;
}

export interface DailyStreaks {
  /** The days in a row, up to today or yesterday, whose daily was won on the day. */
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
}

function dayOf(games: readonly GameRecord[]): Day {
  const wins = games.filter(({ result }) => result.outcome === 'won');
  const inProgress = games.filter(({ result }) => result.outcome === 'playing');
  const latest = (some: readonly GameRecord[]): string | undefined =>
    some.filter(({ deal }) => deal).sort((a, b) => b.result.at - a.result.at)[0]?.id;
  const state = !wins.length ? 'begun' : wins.some(({ result }) => result.onTheDay) ? 'won' : 'won-late';
  return { state, id: latest(inProgress) ?? latest(wins) };
}

/** Every day that has been played. */
export function calendarOf(games: readonly GameRecord[]): Map<string, Day> {
  const byDate = new Map<string, GameRecord[]>();
  for (const game of games) if (game.daily) byDate.set(game.daily, [...(byDate.get(game.daily) ?? []), game]);
  return new Map([...byDate].map(([date, ofDate]) => [date, dayOf(ofDate)]));
}

/** A streak lasts until a whole day has gone by without its win. */
export function dailyStreaks(games: readonly GameRecord[], today: string): DailyStreaks {
  const won = [...calendarOf(games)].filter(([, { state }]) => state === 'won').map(([date]) => date);
  const lengths = new Map<string, number>();
  for (const date of won.sort()) lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return {
    dailyStreak: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    bestDailyStreak: Math.max(0, ...lengths.values()),
  };
}
