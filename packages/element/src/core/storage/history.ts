// The one record that holds older results, at about fifteen characters each. docs/saving.md describes the form.
import { badField, checked, FINGERPRINT_LENGTH, isCount, isObject, isText, optional } from './records.ts';
import { mergeResults, OUTCOMES, type Result } from './results.ts';
import { type Counts, type GameHistory, inOrder, recordHolders, type Totals } from './statistics.ts';

export const HISTORY_NAME = 'history';

/** By `rulesKey`. */
export type History = Map<string, GameHistory>;

interface PackedGame {
  readonly results: string;
  readonly totals?: Totals;
}

const BASE = 36;
const FLAGS = ['usedUndo', 'usedHint', 'headStart'] as const;
const ENTRY = new RegExp(
  `^([0-9a-z]{${FINGERPRINT_LENGTH}})([0-9a-v])([0-9a-z]+)(?:\\.([0-9a-z]+)\\.([0-9a-z]+))?$`,
);

function packResults(results: Map<string, Result>): string {
  const holders = recordHolders([...results.values()]);
  const entries = inOrder(results).map(([key, result], index, all) => {
    const flags = FLAGS.reduce((sum, flag, bit) => sum + (Number(result[flag]) << bit), 0);
    const kind = (OUTCOMES.indexOf(result.outcome) << FLAGS.length) + flags;
    const sinceLast = result.at - (all[index - 1]?.[1].at ?? 0);
    const numbers = holders.has(result) ? [sinceLast, result.moves!, result.time!] : [sinceLast];
    return key + kind.toString(BASE) + numbers.map((number) => number.toString(BASE)).join('.');
  });
  return entries.join(' ');
}

function unpackResults(text: string): Map<string, Result> {
  const results = new Map<string, Result>();
  let at = 0;
  for (const entry of text ? text.split(' ') : []) {
    const [, key, ...digits] = ENTRY.exec(entry) ?? [];
    const [kind = 0, sinceLast = 0, moves, time] = digits.filter(Boolean).map((each) => parseInt(each, BASE));
    at += sinceLast;
    if (!key || ![at, moves, time].every(optional(isCount))) throw badField('results');
    const [usedUndo, usedHint, headStart] = FLAGS.map((_, bit) => !!(kind & (1 << bit))) as [
      boolean,
      boolean,
      boolean,
    ];
    results.set(key, {
      outcome: OUTCOMES[kind >> FLAGS.length]!,
      at,
      usedUndo,
      usedHint,
      headStart,
      moves,
      time,
    });
  }
  return results;
}

function readTotals(record: unknown): Totals {
  const totals = checked<Totals>(record, { through: isCount, all: isObject, unaided: isObject });
  for (const counts of [totals.all, totals.unaided]) {
    checked<Counts>(counts, { played: isCount, won: isCount, streak: isCount, bestStreak: isCount });
  }
  return totals;
}

export function readHistory(record: unknown): History {
  const { games } = checked<{ games: object }>(record, { games: isObject });
  const entries = Object.entries(games).map(([game, packed]): [string, GameHistory] => {
    const { results, totals } = checked<PackedGame>(packed, { results: isText, totals: optional(isObject) });
    return [game, { results: unpackResults(results), totals: totals && readTotals(totals) }];
  });
  return new Map(entries);
}

export function historyRecord(history: History): object {
  const games = [...history].map(([game, { results, totals }]): [string, PackedGame] => [
    game,
    { results: packResults(results), totals },
  ]);
  return { games: Object.fromEntries(games) };
}

/** Adds more of one game's history. A result that is there already counts once. Of two totals, the later stands. */
export function addToHistory(history: History, game: string, more: GameHistory): void {
  const { results, totals } = history.get(game) ?? { results: new Map<string, Result>() };
  for (const [key, result] of more.results) results.set(key, mergeResults(results.get(key), result));
  const isLater = (more.totals?.through ?? -1) > (totals?.through ?? -1);
  history.set(game, { results, totals: isLater ? more.totals : totals });
}
