import type { Move, Rules, State } from '@napoleon-solitaire/engine';
import { knowsEveryMove } from '../moves/move-generator.ts';
import { canPack } from '../position/packed-move.ts';
import { allowsLooseGame, LooseMoves } from '../proofs/loose-game.ts';
import { type Style, styleOf, weightsFor } from '../scoring/styles.ts';
import { makeWeights, type Weights } from '../scoring/weights.ts';
import type { Budget } from '../support/budget.ts';
import { hashInteger } from '../support/integers.ts';
import type { Task } from '../support/pacing.ts';
import { Search, type SearchOptions } from './search.ts';

/** Why a search's turn ended. Only after `paused` can it go on. */
type TurnEnd = 'won' | 'exhausted' | 'out-of-memory' | 'paused';

const PAUSE_EVERY = 8;
/** Turns start short, so that every search soon has one, and double up to their full length. */
const FIRST_TURN = 625;
const NODES_PER_TURN = 5000;
/** The longest that a restart runs, in turns. */
const LONGEST_RESTART = 16;
/** The bytes that the searches may fill between them. The peak is higher, since dropped ones linger. */
const MEMORY_LIMIT = 60 * 2 ** 20;
/** Turning a long waste over makes many stacks, so that searches fill up and are dropped more often. */
const MEMORY_LIMIT_WITH_PASSES = 36 * 2 ** 20;
/** A restart scales each weight by 0 to 2, and moves it by up to this much. */
const JITTER = 20;

/** For tight positions, where a plain search spends itself on shuffles and on lines that are already lost. */
const WARY: Partial<SearchOptions> = { prunes: true, shufflePrice: 100 };

/** The turns that each search gets in a round, which also sets its share of the memory. */
interface Shares {
  readonly thorough: number;
  readonly restarts: number;
  readonly loose: number;
}

const USUAL_SHARES: Shares = { thorough: 1, restarts: 1, loose: 2 };
const SHARES: Partial<Record<Style, Shares>> = {
  // With so few hosts the wins are narrow, and only a wide search finds them.
  inSuit: { thorough: 12, restarts: 1, loose: 1 },
  inSuitWithRuns: { thorough: 4, restarts: 2, loose: 1 },
  // Where runs move freely the loose game is hardly easier than the real one, so it finds the wins too.
  unlimitedPasses: { thorough: 1, restarts: 1, loose: 10 },
};

/** Takes a search up to so many nodes further, within so many bytes. */
function* advance(search: Search, nodes: number, bytes: number, budget: Budget): Task<TurnEnd> {
  for (let batch; (batch = Math.min(nodes, PAUSE_EVERY, budget.nodesLeft)); nodes -= batch) {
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

/** The same weights, much disturbed, and in the same way for the same seed. A move keeps its price. */
function disturb(weights: Weights, seed: number): Weights {
  let count = seed << 8;
  const noise = (): number => hashInteger(count++) / 2 ** 31;
  const disturbed = makeWeights((term) => (weights[term] * (1 + noise()) + JITTER * noise()) | 0);
  return { ...disturbed, move: weights.move };
}

/** Restarts last 1, 2, 1, 4, 1, 2, 1, 8… turns, since nothing tells which length will suit the deal. */
const nodesForRestart = (count: number): number => NODES_PER_TURN * Math.min(count & -count, LONGEST_RESTART);

/**
 * Gives turns to three kinds of search, until one finds a line or shows that there is none:
 * - a thorough one with the fitted weights, for wins that need a wide search, and for proofs;
 * - restarts with other weights, since a search that goes wrong early seldom recovers;
 * - one of the loose game, which has fewer positions to rule out. If that wins, a real search follows its line.
 */
export function* searchInTurns(
  rules: Rules,
  state: State,
  budget: Budget,
): Task<Move[] | 'lost' | 'unknown'> {
  if (!canPack(state)) return 'unknown';
  const fitted = weightsFor(rules, 'solve');
  const shares = SHARES[styleOf(rules)] ?? USUAL_SHARES;
  const memory = rules.passes === 1 || rules.decks === 1 ? MEMORY_LIMIT : MEMORY_LIMIT_WITH_PASSES;
  const bytesPerShare = memory / (shares.thorough + shares.restarts + shares.loose);
  const whenExhausted = knowsEveryMove(rules) ? 'lost' : 'unknown';
  const start = (weights: Weights, options?: Partial<SearchOptions>): Search =>
    new Search(rules, state, { weights, draws: true, staged: true, ...options });
  const takeTurn = (search: Search, share: number): Task<TurnEnd> =>
    advance(search, share * turnLength, share * bytesPerShare, budget);

  let turnLength = FIRST_TURN;
  let thorough = start(fitted);
  let restart: Search | undefined;
  let restartCount = 0;
  let loose = allowsLooseGame(rules, state)
    ? start(fitted, { generator: LooseMoves, prunes: true })
    : undefined;
  let guided: Search | undefined;
  for (; budget.nodesLeft; turnLength = Math.min(2 * turnLength, NODES_PER_TURN)) {
    let end = yield* takeTurn(thorough, shares.thorough);
    if (end === 'won') return thorough.lineTo(thorough.reached);
    if (end === 'exhausted') return whenExhausted;
    if (end === 'out-of-memory') thorough = start(disturb(fitted, -budget.nodes));

    if (loose) {
      end = yield* takeTurn(loose, shares.loose);
      if (end === 'exhausted') return 'lost';
      // A win in the loose game may not be a real one, but it often shows the way.
      if (end === 'won') guided = start(fitted, { ...WARY, guide: loose.guideTo(loose.reached) });
      if (end !== 'paused') loose = undefined;
    }
    if (guided) {
      end = yield* takeTurn(guided, 1);
      if (end === 'won') return guided.lineTo(guided.reached);
      if (end === 'exhausted') return whenExhausted;
      if (end === 'out-of-memory') guided = undefined;
    }

    restart ??= start(disturb(fitted, ++restartCount), restartCount % 3 ? WARY : {});
    end = yield* takeTurn(restart, shares.restarts);
    if (end === 'won') return restart.lineTo(restart.reached);
    if (end === 'exhausted') return whenExhausted;
    if (end === 'out-of-memory' || restart.reached >= nodesForRestart(restartCount)) restart = undefined;
  }
  return 'unknown';
}
