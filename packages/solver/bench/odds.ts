// node packages/solver/bench/odds.ts [<game>]...
// Surveys the games named, or all that have no odds yet, so a run that was stopped goes on where it left off.
import { existsSync, readFileSync } from 'node:fs';
import { findVariant, variants } from '@napoleon-solitaire/engine';
import type { Odds, OddsResults } from '../../../figures/odds.ts';
import { survey } from '../src/survey.ts';
import { readResults, writeFormatted } from './report.ts';

const ODDS = new URL('../../../figures/odds.json', import.meta.url);
const DEALS = 100;
/** A game whose first half of the deals takes more processor time than this makes do with that half. */
const SLOW_SECONDS = 45;

const method =
  'Each deal, numbered from 1, is played once by following every hint, with no undo and no look at a hidden card. ' +
  'If that does not win, the solver sees every card and tries up to 50,000 positions. A deal is undecided if it ' +
  'finds neither a win nor a proof that there is none.';

async function measure(variant: string): Promise<Odds> {
  const deals = DEALS / 2;
  const before = process.cpuUsage();
  const first = await survey({ variant }, { deals });
  if (process.cpuUsage(before).user > SLOW_SECONDS * 1e6) return first;
  const second = await survey({ variant, deal: deals + 1 }, { deals });
  const sum = (count: keyof Odds): number => first[count] + second[count];
  return {
    deals: sum('deals'),
    winnable: sum('winnable'),
    unwinnable: sum('unwinnable'),
    unknown: sum('unknown'),
    wonByHints: sum('wonByHints'),
  };
}

/** Surveys these games, or all that have no odds yet, and saves after each. A game of solver.json keeps its own. */
export async function recordOdds(named?: readonly string[]): Promise<void> {
  const games = existsSync(ODDS) ? { ...(JSON.parse(readFileSync(ODDS, 'utf8')) as OddsResults).games } : {};
  const benchmarked = readResults().games.map(({ id }) => id);
  const surveyed = variants.map(({ id }) => id).filter((id) => !benchmarked.includes(id));
  for (const id of surveyed.filter((game) => named?.includes(game) ?? !games[game])) {
    games[id] = await measure(id);
    console.log(id, JSON.stringify(games[id]));
    const inOrder = Object.fromEntries(
      surveyed.flatMap((game) => (games[game] ? [[game, games[game]]] : [])),
    );
    await writeFormatted(ODDS, JSON.stringify({ method, games: inOrder } satisfies OddsResults));
  }
}

if (import.meta.main) {
  const named = process.argv.slice(2).map((name) => findVariant(name).id);
  await recordOdds(named.length ? named : undefined);
}
