// Judges a decision by what could be seen when it was made.
import {
  formatMove,
  legalMoves,
  MAX_MOVES,
  type Move,
  parseMove,
  type State,
} from '@napoleon-solitaire/engine';
import { because, type Luck, type Mistake, type SolveResult } from '../answers.ts';
import { isSmall } from '../chance/estimate.ts';
import { decide } from '../decide.ts';
import { Effort } from '../hints/effort.ts';
import { nextPlan } from '../hints/play-out.ts';
import { playerFor } from '../hints/player.ts';
import { isTurningPoint, seenPart, upToTurningPoint } from '../hints/seen.ts';
import { playLine, positionKey, replay } from '../lines/replay.ts';
import { shorten } from '../lines/shorten.ts';
import type { Budget } from '../support/budget.ts';
import type { Task } from '../support/pacing.ts';
import { lessonOf } from './better-move.ts';
import { findCause } from './cause.ts';
import { compare, type Comparison } from './comparison.ts';
import type { Decision } from './decision.ts';
import { PlayOuts } from './play-outs.ts';

/** What the play-outs of a decision showed. */
export interface Verdict {
  readonly luck?: Luck;
  readonly mistake?: Mistake;
}

/** A move shares a mistake's cause if it keeps no more than this share of what the better plan gains. */
const SHARED_LOSS = 0.5;
/** The guesses on which that is tested. */
const CAUSE_GUESSES = 12;
/** The positions to look at on each side of a move, when no card is unseen. */
const KNOWN_EFFORT = 30_000;

/** Some moves, and then what the hints would do until a new card shows. So every choice is given as much thought. */
function* withHints({ rules, state, firstPass }: Decision, moves: readonly Move[]): Task<Move[]> {
  const states = replay(rules, state, moves)!;
  if (moves.length && isTurningPoint(rules, states.at(-2)!, states.at(-1)!, firstPass)) return [...moves];
  return [
    ...moves,
    ...(yield* nextPlan(rules, states.at(-1)!, firstPass, playerFor(rules), new Effort(Infinity))),
  ];
}

/** The other choices that are worth playing out: the hints', any that are proposed, and in a small ending all. */
function* rivalsOf(
  decision: Decision,
  proposed: readonly (readonly Move[])[],
  budget: Budget,
): Task<Move[][]> {
  const { rules, state, firstPass } = decision;
  const single = isSmall(state) ? legalMoves(rules, state).map((move) => [move]) : [];
  const byEnd = new Map<string, Move[]>();
  for (const start of [[], ...proposed, ...single]) {
    if (!budget.nodesLeft) break;
    const plan = yield* withHints(decision, upToTurningPoint(rules, state, firstPass, start));
    const end = positionKey(playLine(rules, state, plan));
    if (plan.length && !byEnd.has(end)) byEnd.set(end, plan);
  }
  return [...byEnd.values()];
}

/** With every card known there is no luck. Moves are a mistake if a win is found before them, and a loss after. */
function* weighKnown(decision: Decision, tried: readonly Move[], budget: Budget): Task<Verdict> {
  const { rules, state, at } = decision;
  const verdictOn = (reached: State): Task<SolveResult> =>
    budget.spend(KNOWN_EFFORT, decide(rules, reached, MAX_MOVES - at, budget));
  if ((yield* verdictOn(playLine(rules, state, tried))).verdict !== 'unwinnable') return {};
  const before = yield* verdictOn(state);
  if (before.verdict !== 'winnable') return {};
  const { better, cause } = yield* lessonOf(
    { ...decision, played: tried },
    before.moves.map(parseMove),
    true,
    budget,
  );
  return {
    mistake: { at, better, cost: 1, ...((tried.length === 1 && cause) || because('cause-spoils-plan')) },
  };
}

/** Compares the moves that were tried, as far as the first new card, with the best choice that could be seen. */
export function* weighDecision(
  decision: Decision,
  tried: readonly Move[],
  proposed: readonly (readonly Move[])[],
  budget: Budget,
): Task<Verdict> {
  const { rules, state, firstPass, at } = decision;
  const playOuts = new PlayOuts(decision, budget);
  if (playOuts.count === 1) return yield* weighKnown(decision, tried, budget);
  const played = yield* withHints(decision, upToTurningPoint(rules, state, firstPass, tried));
  const rivals = yield* rivalsOf(decision, proposed, budget);
  let best: (Comparison & { plan: Move[] }) | undefined;
  let isThorough = budget.nodesLeft > 0;
  for (const plan of rivals) {
    const comparison = yield* compare(playOuts, played, plan);
    isThorough &&= !!comparison && budget.nodesLeft > 0;
    if (comparison && (!best || isBetter(comparison, best))) best = { ...comparison, plan };
  }
  // Until every rival has had its turn, nothing shows that the player could not have known.
  if (!best || !(best.isConfirmed || isThorough)) return {};
  const luck = { tried: best.tried, played: Math.round(best.played), better: Math.round(best.rival) };
  if (!best.isConfirmed) return { luck };

  const { plan, gain } = best;
  function* fails(moves: readonly Move[]): Task<boolean> {
    const other = yield* withHints(decision, moves);
    let [kept, most] = [0, 0];
    for (let guess = 0; guess < Math.min(CAUSE_GUESSES, playOuts.count); guess++) {
      const result = yield* playOuts.result(other, guess);
      const least = yield* playOuts.result(played, guess);
      if (result === undefined || least === undefined) return false;
      kept += result - least;
      most += gain;
    }
    return kept <= SHARED_LOSS * most;
  }
  const better = yield* shorten(rules, seenPart(state, firstPass), plan, () => budget.isOutOfTime);
  // Of several moves, any may be the one to blame.
  const isOneMove = upToTurningPoint(rules, state, firstPass, tried).length === 1;
  const cause = isOneMove ? yield* findCause(rules, state, tried[0]!, better, fails) : undefined;
  return {
    luck,
    mistake: { at, better: better.map(formatMove), cost: gain, ...(cause ?? because('cause-spoils-plan')) },
  };
}

const isBetter = (one: Comparison, other: Comparison): boolean =>
  one.isConfirmed === other.isConfirmed ? one.gain > other.gain : one.isConfirmed;
