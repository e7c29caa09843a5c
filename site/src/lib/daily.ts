/** The site's daily deal: the winnable one, wherever the rules have a list of those. */
import type { Snapshot } from 'napoleon-solitaire';
import { readGame } from 'napoleon-solitaire/text';
import { type Attributes, pickAttributes, settingAttributeNames } from './attributes.ts';

function hasList(game: Attributes): boolean {
  const rules = pickAttributes(game, ['variant', ...settingAttributeNames]);
  return !readGame({ ...rules, deal: 'daily-winnable' }).fault;
}

/** The `daily-deal` for a table with these attributes. */
export const dailyDealOf = (game: Attributes): string => (hasList(game) ? 'winnable' : 'date');

/** The `deal` that gives the daily of whichever day it is opened on. */
export const todaysDealOf = (game: Attributes): string => (hasList(game) ? 'daily-winnable' : 'daily');

/** The `deal` that names a daily by its date, such as `daily:2026-12-29`. Undefined for any other game. */
export function datedDeal({ daily, winnable }: Snapshot['start']): string | undefined {
  return daily?.replace(/(\d{4})(\d\d)(\d\d)/, `${winnable ? 'daily-winnable' : 'daily'}:$1-$2-$3`);
}
