import { readFileSync } from 'node:fs';
import { createGame, parseMove } from '@napoleon-solitaire/engine';
import { replay } from '../src/lines/replay.ts';
import { findLosingMove } from '../src/review/losing-move.ts';
import { Budget } from '../src/support/budget.ts';
import { runInSlices } from '../src/support/pacing.ts';
import type { ReviewFigures } from '../../../figures/solver.ts';
import { quantile, round } from '../../../figures/statistics.ts';

const TIME_LIMIT_MS = 10_000;

export const REVIEWED_GAMES = ['napoleons-shoulder', 'little-napoleon'];
/** Written by spoil.ts. */
export const LOST_GAMES = new URL('lost-games.jsonl', import.meta.url);

export interface LostGame {
  readonly variant: string;
  readonly deal: number | string;
  readonly moves: string;
}

export const readLostGames = (file: URL | string): LostGame[] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as LostGame);

/** Times the first part of a review, which looks for the losing move. Luck only gets the time that is left. */
export async function measureReview(games: readonly LostGame[]): Promise<ReviewFigures> {
  const counts = { games: games.length, losingMove: 0, lostDeal: 0, stillWinnable: 0 };
  const times: number[] = [];
  const doubts: number[] = [];
  for (const { variant, deal, moves } of games) {
    const game = createGame({ variant, deal, moves });
    const played = game.moves.map(parseMove);
    const budget = new Budget({ timeLimit: TIME_LIMIT_MS });
    const states = replay(game.rules, game.startState, played)!;
    const found = await runInSlices(findLosingMove(game.rules, states, played, budget));
    times.push(budget.progress.elapsed);
    const { lastWinnable = -1, firstLost = states.length } = found;
    const line = found.moves && [...game.moves.slice(0, lastWinnable), ...found.moves].join(' ');
    if (line && createGame({ variant, deal, moves: line }).status !== 'won')
      throw new Error(`The line for ${variant} ${deal} does not win.`);
    if (firstLost > lastWinnable + 1) doubts.push(firstLost - lastWinnable);
    else if (!firstLost) counts.lostDeal++;
    else counts[firstLost === states.length ? 'stillWinnable' : 'losingMove']++;
  }
  return {
    ...counts,
    timeLimitMs: TIME_LIMIT_MS,
    medianMs: round(quantile(times, 0.5), 0),
    medianDoubt: doubts.length ? quantile(doubts, 0.5) : 0,
  };
}
