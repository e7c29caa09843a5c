// `napoleon-solitaire/history`: what a player has played under a storage key, for a page that has no table.
import { dailyDeal, resolveRules, ruleAttributes, settingsOfKey } from '@napoleon-solitaire/engine';
import { KeptGames } from './core/history/kept-games.ts';
import { type Statistics, statisticsOf } from './core/history/statistics.ts';
import { type GameRecord, isBegun, isInProgress } from './core/storage/game-record.ts';
import { orDamaged, orElse } from './core/storage/records.ts';
import { Store } from './core/storage/store.ts';
import type { Attributes } from './core/text/game.ts';

/** All that has been played under one set of rules. */
export interface GameOverview extends Statistics {
  /** The `variant`, and any rule settings that differ from it. */
  readonly attributes: Attributes;
  readonly inProgress: number;
  /** In milliseconds since 1970. */
  readonly lastPlayed: number;
}

/** One entry for each set of rules, the last played first. Rejects with a `code` if storage cannot be read. */
export async function overview(storageKey: string): Promise<GameOverview[]> {
  const { games, error } = await new KeptGames(new Store(storageKey)).everything('results');
  if (error) throw error;
  const byRules = new Map<string, GameRecord[]>();
  for (const game of games.filter(isBegun)) {
    if (!byRules.has(game.rules)) byRules.set(game.rules, []);
    byRules.get(game.rules)!.push(game);
  }
  const entries = [...byRules].flatMap(([key, played]) => {
    const rules = orElse(() => orDamaged(key, () => resolveRules(settingsOfKey(key))), undefined);
    if (!rules) return [];
    return {
      ...statisticsOf(played, dailyDeal()),
      attributes: ruleAttributes(rules),
      inProgress: played.filter((game) => game.deal && isInProgress(game)).length,
      lastPlayed: played.reduce((latest, { result }) => Math.max(latest, result.at), 0),
    };
  });
  return entries.sort((a, b) => b.lastPlayed - a.lastPlayed);
}
