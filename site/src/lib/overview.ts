/** What the player has played, in the words and figures of the "Your games" page. */
import { findVariant, kebabCase, resolveRules, settingNames } from 'napoleon-solitaire/engine';
import type { GameOverview } from 'napoleon-solitaire/history';
import type { Attributes } from './attributes.ts';
import { displayName } from './family.ts';
import { settingInWords, settingLabel } from './settings-in-words.ts';
import { percent } from './words.ts';

export const TOTALS = ['Played', 'Won', 'In progress', 'Best daily streak'] as const;
export const FIGURES = ['Played', 'Won', 'Streak', 'Best time', 'Daily streak', 'In progress'] as const;

/** A figure, and perhaps a remark in smaller type. */
export type Figure = readonly [value: string, remark?: string];

const count = (value: number): string => value.toLocaleString('en-GB');

/** So that 1 in 300 is not called none, nor 299 in 300 all. */
function wins(won: number, played: number): Figure {
  if (!played) return [count(won)];
  const share = won > 0 && won < played ? Math.min(Math.max(won / played, 0.01), 0.99) : won / played;
  return [count(won), `(${percent(share)})`];
}

const streak = (now: number, best: number): Figure =>
  best > now ? [count(now), `(best ${count(best)})`] : [count(now)];

/** As the table's clock shows it: `4:07` or `1:04:07`. */
function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

export function totalsOf(games: readonly GameOverview[]): Record<(typeof TOTALS)[number], Figure> {
  const sum = (field: 'played' | 'won' | 'inProgress'): number =>
    games.reduce((total, game) => total + game[field], 0);
  return {
    Played: [count(sum('played'))],
    Won: wins(sum('won'), sum('played')),
    'In progress': [count(sum('inProgress'))],
    'Best daily streak': [count(Math.max(0, ...games.map((game) => game.bestDailyStreak)))],
  };
}

export const figuresOf = (game: GameOverview): Record<(typeof FIGURES)[number], Figure> => ({
  Played: [count(game.played)],
  Won: wins(game.won, game.played),
  Streak: streak(game.streak, game.bestStreak),
  'Best time': game.bestTime === undefined ? ['', 'No win yet'] : [clockTime(game.bestTime)],
  'Daily streak': streak(game.dailyStreak, game.bestDailyStreak),
  'In progress': [count(game.inProgress)],
});

/** A game's name, and the rules that a link has changed in it, such as "Passes: 2". */
export function titleOf(attributes: Attributes): { readonly name: string; readonly changes: string } {
  const changed = settingNames.filter((name) => kebabCase(name) in attributes);
  const settings = Object.fromEntries(changed.map((name) => [name, attributes[kebabCase(name)]]));
  const rules = resolveRules({ variant: attributes.variant, ...settings });
  return {
    name: displayName(findVariant(attributes.variant!)),
    changes: changed.map((name) => `${settingLabel(name)}: ${settingInWords(rules, name)}`).join(' · '),
  };
}

/** `today`, `yesterday` or `on 29 Dec 2026`, by the reader's own calendar. */
export function dayInWords(time: number, now: Date): string {
  const day = new Date(time);
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  if (day.toDateString() === now.toDateString()) return 'today';
  if (day.toDateString() === yesterday.toDateString()) return 'yesterday';
  return `on ${day.toLocaleDateString('en-GB', { dateStyle: 'medium' })}`;
}
