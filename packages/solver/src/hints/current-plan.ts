import {
  applyMove,
  formatMove,
  type GameRecord,
  type Move,
  parseMove,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import { positionKey } from '../lines/replay.ts';
import { shorten } from '../lines/shorten.ts';
import type { Task } from '../support/pacing.ts';
import { RecentCache } from '../support/recent-cache.ts';
import { plan, playerFor } from './plan.ts';
import { isTurningPoint, seenPart } from './seen.ts';

const PAUSE_EVERY = 256;
const PLANS_KEPT = 32;

/** Saves making a plan again for each of its moves. It changes no answer. */
const recentPlans = new RecentCache<Move[]>(PLANS_KEPT);

function* planFrom(rules: Rules, state: State, firstPass: number): Task<Move[]> {
  const seen = seenPart(state, firstPass);
  const key = JSON.stringify([rules, seen.pass, firstPass]) + positionKey(seen);
  const known = recentPlans.get(key);
  if (known) return known;
  const moves = yield* plan(rules, seen, firstPass, playerFor(rules));
  return recentPlans.keep(key, yield* shorten(rules, seen, moves));
}

/** Every hint reads the whole game again, and parsing is slow. The moves that can be spelled are few. */
const parsedMoves = new Map<string, Move>();

function parseOnce(text: string): Move {
  let move = parsedMoves.get(text);
  if (!move) parsedMoves.set(text, (move = parseMove(text)));
  return move;
}

/** The positions from the last turning point up to now. */
function* statesSinceTurningPoint({ rules, startState, moves }: GameRecord): Task<State[]> {
  let states = [startState];
  for (const [index, text] of moves.entries()) {
    const before = states.at(-1)!;
    const after = applyMove(rules, before, parseOnce(text));
    if (isTurningPoint(rules, before, after, startState.pass)) states = [];
    states.push(after);
    if (index % PAUSE_EVERY === 0) yield;
  }
  return states;
}

/**
 * After how many recent moves a plan may have been made, earliest first: for 13 moves, 0, 8, 12 and 13.
 * Planning afresh at every move could swing between two aims for ever. This way the plan made after 8 moves is
 * kept until 16, the one made then until 32, and so on, at the cost of only a few plans for each hint.
 */
const planningPoints = (count: number): number[] =>
  count ? [...planningPoints(count & (count - 1)), count] : [0];

/** The rest of the earliest plan that the player has kept to. It is empty once that plan is done. */
function* planUnderWay(record: GameRecord): Task<Move[]> {
  const recent = yield* statesSinceTurningPoint(record);
  const played = record.moves.slice(record.moves.length + 1 - recent.length);
  for (const point of planningPoints(played.length)) {
    const moves = yield* planFrom(record.rules, recent[point]!, record.startState.pass);
    const since = played.slice(point);
    const isKept = since.every((text, index) => index < moves.length && text === formatMove(moves[index]!));
    if (isKept) return moves.slice(since.length);
  }
  return [];
}

/** The moves to advise from here: the rest of a plan that is under way, or else a new one. */
export function* currentPlan(record: GameRecord): Task<Move[]> {
  const rest = yield* planUnderWay(record);
  return rest.length ? rest : yield* planFrom(record.rules, record.state, record.startState.pass);
}
