import type { Move, Rules, State } from '@napoleon-solitaire/engine';
import { knowsEveryMove } from '../moves/move-generator.ts';
import { canPack } from '../position/packed-move.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { type Attempt, type Lane, lanesFor, type Notes } from './lanes.ts';
import type { Search } from './search.ts';

/** Why a search's turn ended. Only after `paused` can it go on. */
type TurnEnd = 'won' | 'exhausted' | 'out-of-memory' | 'paused';

const PAUSE_EVERY = 8;
/**
 * The steps in a turn, for each unit of a lane's share. Turns start short, so that every search soon has
 * one, and then double.
 */
const FIRST_TURN = 300;
const LONGEST_TURN = 2400;
/** The bytes that the searches may fill between them. The peak is higher, since dropped ones linger. */
const MEMORY_LIMIT = 60 * 2 ** 20;
/** Lower, since turning a long waste over fills searches fast, and more dropped ones await collection. */
const MEMORY_LIMIT_WITH_PASSES = 36 * 2 ** 20;

/** Takes a search up to so many steps further, within so many bytes. */
function* advance(search: Search, steps: number, bytes: number, budget: Budget): Task<TurnEnd> {
  for (let batch; (batch = Math.min(steps, PAUSE_EVERY, budget.nodesLeft)); steps -= batch) {
    for (let step = 0; step < batch; step++) {
      if (!search.advance()) return 'exhausted';
      budget.nodes++;
      if (search.position.isWon) return 'won';
      if (search.bytes > bytes) return 'out-of-memory';
    }
    yield;
  }
  return 'paused';
}

/** Gives turns to several searches, until one finds a line or shows that there is none. */
export function* searchInTurns(
  rules: Rules,
  state: State,
  budget: Budget,
  notes: Notes = {},
): Task<Move[] | 'lost' | 'unknown'> {
  if (!canPack(state)) return 'unknown';
  const lanes = lanesFor(rules, state, notes);
  const memory = rules.passes === 1 || rules.decks === 1 ? MEMORY_LIMIT : MEMORY_LIMIT_WITH_PASSES;
  const bytesPerShare = memory / lanes.reduce((sum, { share }) => sum + share, 0);
  const running = new Map<Lane, Attempt>();

  for (let turn = FIRST_TURN; ; turn = Math.min(2 * turn, LONGEST_TURN)) {
    for (const lane of lanes) {
      if (!budget.nodesLeft) return 'unknown';
      const attempt = running.get(lane) ?? lane.attempts.next().value;
      if (!attempt) continue;
      const { search, steps = Infinity, isEasier } = attempt;
      const taken = Math.min(steps, lane.share * turn);
      const end = yield* advance(search, taken, lane.share * bytesPerShare, budget);
      if (end === 'exhausted') return knowsEveryMove(rules) ? 'lost' : 'unknown';
      if (end === 'won' && !isEasier) return search.lineTo(search.reached);
      if (end === 'paused' && taken < steps) running.set(lane, { ...attempt, steps: steps - taken });
      else running.delete(lane);
    }
  }
}
