// Versions 1 and 2 kept a game as a save and a result, and packed older results into one record.
// This reads them as games. docs/saving.md describes their form.
import { dailyDeal } from '@napoleon-solitaire/engine';
import {
  type GameRecord,
  OUTCOMES,
  readResult,
  readTotals,
  type Result,
  standingResult,
} from '../storage/game-record.ts';
import { isOldSaveName, readOldSave } from '../storage/recent-games.ts';
import {
  badField,
  checked,
  isCount,
  isObject,
  isText,
  optional,
  type RecordReader,
} from '../storage/records.ts';
import { fingerprint, FINGERPRINT_LENGTH } from './fingerprint.ts';

const RESULT = 'result:';
const PACKED = 'packed:';
const BASE = 36;
const PACKED_RESULT = new RegExp(
  `^([0-9a-z]{${FINGERPRINT_LENGTH}})([0-9a-v])([0-9a-z]+)(?:\\.([0-9a-z]+)\\.([0-9a-z]+))?$`,
);

function readOldResult(record: Record<string, unknown>, name: string): GameRecord {
  const { game } = checked<{ game: string; moves: number; time: number }>(record, {
    game: isText,
    moves: isCount,
    time: isCount,
  });
  const { outcome, at, usedUndo, usedHint, headStart, moves, time } = readResult(record);
  const result = { outcome, at, usedUndo, usedHint, headStart, moves, time };
  return { id: name.slice(RESULT.length), rules: game, revision: 0, result };
}

function unpackResults(rules: string, text: string): GameRecord[] {
  let at = 0;
  return (text ? text.split(' ') : []).map((word) => {
    const [, key, ...digits] = PACKED_RESULT.exec(word) ?? [];
    if (!key) throw badField('results');
    const [kind = 0, sinceLast = 0, moves, time] = digits.filter(Boolean).map((each) => parseInt(each, BASE));
    at += sinceLast;
    const flags = { usedUndo: !!(kind & 1), usedHint: !!(kind & 2), headStart: !!(kind & 4) };
    const result = readResult({ outcome: OUTCOMES[kind >> 3], at, ...flags, moves, time });
    return { id: PACKED + key, rules, revision: 0, result };
  });
}

/** The totals of results that were too old to pack become a record of their own, which is no game. */
function totalsRecord(rules: string, packed: unknown): GameRecord {
  const totals = readTotals(packed);
  const result: Result = { outcome: 'lost', at: 0, usedUndo: false, usedHint: false, headStart: false };
  return { id: `totals:${totals.through}:${rules}`, rules, revision: 0, result, totals };
}

function readPackedHistory(record: unknown): GameRecord[] {
  const { games } = checked<{ games: object }>(record, { games: isObject });
  return Object.entries(games).flatMap(([rules, packed]) => {
    const { results, totals } = checked<{ results: string; totals?: object }>(packed, {
      results: isText,
      totals: optional(isObject),
    });
    return [...unpackResults(rules, results), ...(totals ? [totalsRecord(rules, totals)] : [])];
  });
}

export const readOldRecord: RecordReader<GameRecord[]> = (record, name) => {
  if (isOldSaveName(name)) return [readOldSave(record, name)];
  return name.startsWith(RESULT) ? [readOldResult(record, name)] : readPackedHistory(record);
};

/** The result says how the game counted. Only a win that the save alone knows of overrules it. */
function joined(saved: GameRecord, { result: counted }: GameRecord): GameRecord {
  const { at, outcome } = counted;
  const standing = standingResult(counted, { ...saved.result, at });
  const scores =
    standing.outcome === saved.result.outcome || outcome === 'lost' ? saved.result.scores : undefined;
  const onTheDay = saved.daily === dailyDeal(new Date(at)) || undefined;
  return { ...saved, result: { ...standing, scores, onTheDay }, uncounted: undefined };
}

const packedId = ({ id }: GameRecord): string => PACKED + fingerprint(RESULT + id);

/** One record for each game, from the saves and results of old versions. */
export function joinOldRecords(parts: readonly GameRecord[]): GameRecord[] {
  const games = new Map(parts.filter(({ save }) => !save).map((game) => [game.id, game]));
  for (const saved of parts.filter(({ save }) => save)) {
    const counted = games.get(saved.id) ?? games.get(packedId(saved));
    games.set(saved.id, counted ? joined(saved, counted) : saved);
  }
  return [...games.values()];
}

/** A packed result has lost its id, so one game may be there both packed and not. It must count once. */
export function withoutPackedTwins(games: readonly GameRecord[]): readonly GameRecord[] {
  const packed = new Map(games.filter(({ id }) => id.startsWith(PACKED)).map((game) => [game.id, game]));
  if (!packed.size) return games;
  const whole = games
    .filter(({ id }) => !packed.has(id))
    .map((game) => {
      const twin = packed.get(packedId(game));
      if (!twin) return game;
      packed.delete(twin.id);
      return { ...game, result: standingResult(twin.result, game.result) };
    });
  return [...whole, ...packed.values()];
}
