// Exports of many games, each as long as a real one.
import { createGame, resolveRules, rulesKey } from '@napoleon-solitaire/engine';
import { solve } from '@napoleon-solitaire/solver';
import type { GameRecord, Outcome } from '../src/core/storage/game-record.ts';
import { gameName } from '../src/core/storage/recent-games.ts';
import { FORMAT_VERSION } from '../src/core/storage/records.ts';

export const VARIANT = 'napoleons-shoulder';
const rules = resolveRules({ variant: VARIANT });
const HOUR = 3_600_000;

/** Moves that win deal 1. */
export async function winningLine(variant: string): Promise<readonly string[]> {
  const result = await solve(createGame({ variant, deal: 1 }), { nodeLimit: 20_000_000 });
  if (result.verdict !== 'winnable') throw new Error(`No win was found for ${variant}.`);
  return result.moves;
}

/** A third of a player's games are won, and one in a hundred is left in progress. */
const usualOutcome = (index: number): Outcome =>
  index % 100 === 99 ? 'playing' : index % 3 ? 'lost' : 'won';

/** Games of deal 1, an hour apart. A win has all of `line`, and any other game from half of it up. */
export function gamesOf(line: readonly string[], count: number, outcomeOf = usualOutcome): GameRecord[] {
  const half = Math.floor(line.length / 2);
  return Array.from({ length: count }, (_, index) => {
    const [id, outcome, at] = [`game${index}`, outcomeOf(index), Date.now() - (count - index) * HOUR];
    const turns = outcome === 'won' ? line : line.slice(0, half + (index % half));
    const [moves, time] = [turns.length, turns.length * 3000];
    const help = { usedUndo: index % 2 === 0, usedHint: false };
    const scores = { cards: 40, standard: 500, vegas: 96 };
    const stage = outcome === 'won' ? outcome : 'playing';
    const start = { rules, deal: '1', moves: [] };
    return {
      id,
      rules: rulesKey(rules),
      revision: at,
      deal: start.deal,
      result: { outcome, at, ...help, headStart: false, moves, time, scores },
      save: { id, stage, ...help, start, turns, undone: 0, time },
    };
  });
}

export const fileOf = (records: object, version = FORMAT_VERSION): Buffer =>
  Buffer.from(JSON.stringify({ version, format: 'napoleon-solitaire', records, kept: {} }));

export const exportOf = (games: readonly GameRecord[]): Buffer =>
  fileOf(Object.fromEntries(games.map((game) => [gameName(game), { ...game, version: FORMAT_VERSION }])));
