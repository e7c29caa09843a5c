import { createGame } from '@napoleon-solitaire/engine';
import { suggest } from '../src/index.ts';
import type { SuggestFigures } from '../../../figures/solver.ts';
import { quantile, round, shareInterval } from '../../../figures/statistics.ts';

/** The processor time that this thread has had. Unlike the clock, it stands still while other programs run. */
function busyMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

interface HintedGame {
  readonly isWon: boolean;
  /** The milliseconds that each hint took. */
  readonly times: readonly number[];
}

async function followHints(variant: string, deal: number): Promise<HintedGame> {
  const game = createGame({ variant, deal });
  const times: number[] = [];
  for (;;) {
    const began = busyMs();
    const hint = await suggest(game);
    times.push(busyMs() - began);
    if (!hint) return { isWon: game.status === 'won', times };
    game.play(hint.move);
  }
}

function summarize(games: readonly HintedGame[]): SuggestFigures {
  const deals = games.length;
  const won = games.filter(({ isWon }) => isWon).length;
  const times = games.flatMap((game) => game.times);
  return {
    deals,
    won,
    wonInterval: shareInterval(won, deals),
    percentile95Ms: round(quantile(times, 0.95), 1),
    slowestMs: Math.round(times.reduce((most, time) => Math.max(most, time))),
    secondsPerGame: round(times.reduce((sum, time) => sum + time) / deals / 1000, 2),
  };
}

export async function measureSuggest(variant: string, deals: number): Promise<SuggestFigures> {
  const games: HintedGame[] = [];
  for (let deal = 1; deal <= deals; deal++) games.push(await followHints(variant, deal));
  return summarize(games);
}
