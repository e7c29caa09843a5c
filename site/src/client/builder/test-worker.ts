/** Plays and solves for "Test this game", away from the page's thread. It answers each job with one message. */
import { createGame, type GameOptions } from 'napoleon-solitaire/engine';
import { solve, type Survey, survey } from 'napoleon-solitaire/solver';
import type { StartResult } from '../../lib/builder-testing.ts';

export interface Job {
  /** One of many deals to be counted, or the start that every reader gets. */
  readonly kind: 'deal' | 'start';
  readonly game: GameOptions;
}

export type Answer = Survey | StartResult;

/** The author's own cards are worth a longer search than one deal of a hundred. */
const START_MS = 10_000;

async function answer({ kind, game }: Job): Promise<Answer> {
  const counts = await survey(game, { deals: 1 });
  if (kind === 'deal') return counts;
  return counts.wonByHints ? { verdict: 'won-by-hints' } : solve(createGame(game), { timeLimit: START_MS });
}

// A rejected promise would not reach the page, as a reported error does.
addEventListener('message', ({ data }) => void answer(data).then((done) => postMessage(done), reportError));
