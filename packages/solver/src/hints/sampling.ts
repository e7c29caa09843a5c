// Checks a plan by guessing how the unseen cards lie, and solving each guess.
import { applyMove, type Card, isWon, type Move, type Rules, type State } from '@napoleon-solitaire/engine';
import { BLANK, CODE_COUNT, decode } from '../position/card-codes.ts';
import { PackedPosition } from '../position/packed-position.ts';
import { weightsFor } from '../scoring/styles.ts';
import { hashInteger } from '../support/integers.ts';
import type { Task } from '../support/pacing.ts';
import { ChargedSearch } from './charged-search.ts';
import type { Effort } from './effort.ts';
import { isTurningPoint, replaceUnseen } from './seen.ts';

const GUESSES = 8;
/** What one search of one guess may spend. */
const GUESS_EFFORT = 15_000;
/** What it may spend when nothing is unseen. In a lost game all of this goes, and those are the slowest hints. */
const KNOWN_EFFORT = 100_000;
/** With no win in so many guesses, the rest are not tried. */
const HOPELESS = 3;
const PAUSE_EVERY = 16;

/** Ways in which the unseen cards may lie, all different. They depend only on which cards those are. */
function guesses(rules: Rules, seen: State): State[] {
  const copies = new PackedPosition(rules, seen).countMissingCards(new Int8Array(CODE_COUNT));
  const unseen = [...copies].flatMap((count, code) => Array.from({ length: count }, () => decode(code)));
  const byOrder = new Map<string, State>();
  for (let guess = 0, seed = unseen.length << 16; guess < GUESSES; guess++) {
    const rest = [...unseen];
    let order = '';
    const fill = (card: Card): Card => {
      if (card !== BLANK) return card;
      const [picked] = rest.splice((hashInteger(++seed) >>> 0) % rest.length, 1);
      order += picked;
      return picked!;
    };
    const guessed = replaceUnseen(seen, false, fill);
    byOrder.set(order, guessed);
  }
  return [...byOrder.values()];
}

/** A win, if the solver's search finds one with this effort. */
function* findWin(rules: Rules, state: State, effort: Effort): Task<Move[] | undefined> {
  const options = { weights: weightsFor(rules, 'solve'), draws: true, staged: true };
  const search = new ChargedSearch(rules, state, options, effort);
  while (effort.left && search.advance()) {
    if (search.position.isWon) return search.lineTo(search.reached);
    if (search.reached % PAUSE_EVERY === 0) yield;
  }
  return undefined;
}

/** A line as far as its first turning point. The rest would depend on the guess. */
function upToTurningPoint(rules: Rules, start: State, firstPass: number, line: Move[]): Move[] {
  let state = start;
  const last = line.findIndex((move) =>
    isTurningPoint(rules, state, (state = applyMove(rules, state, move)), firstPass),
  );
  return last < 0 ? line : line.slice(0, last + 1);
}

const playLine = (rules: Rules, start: State, line: Move[]): State =>
  line.reduce((state, move) => applyMove(rules, state, move), start);

/**
 * The usual plan, or one that wins more guesses. Its rivals are the first moves of wins in the guesses that it
 * loses. Each must then do well in the other guesses too, since the player cannot know which is true.
 */
export function* improveBySolving(
  rules: Rules,
  seen: State,
  firstPass: number,
  usual: Move[],
  effort: Effort,
): Task<Move[]> {
  const states = guesses(rules, seen);
  // With only one way for the cards to lie, nothing is a guess.
  if (states.length === 1) {
    const known = states[0]!;
    if (isWon(playLine(rules, known, usual))) return usual;
    const win = yield* findWin(rules, known, effort.part(KNOWN_EFFORT));
    return win ? upToTurningPoint(rules, known, firstPass, win) : usual;
  }
  const solve = (state: State): Task<Move[] | undefined> => findWin(rules, state, effort.part(GUESS_EFFORT));

  /** The guesses in which no win is found after a plan. It stops once there are more than `most`. */
  function* lossesAfter(moves: Move[], most: number): Task<State[]> {
    const lost: State[] = [];
    for (const state of states) {
      if (!moves.length || !(yield* solve(playLine(rules, state, moves)))) lost.push(state);
      if (lost.length > most) break;
    }
    return lost;
  }

  let hasHope = false;
  for (const state of states.slice(0, HOPELESS)) hasHope ||= !!(yield* solve(state));
  if (!hasHope) return usual;

  const lost = yield* lossesAfter(usual, Infinity);
  let best = usual;
  let fewestLosses = lost.length;
  for (const state of lost) {
    if (!fewestLosses || !effort.left) break;
    const win = yield* solve(state);
    if (!win) continue;
    const rival = upToTurningPoint(rules, state, firstPass, win);
    const losses = (yield* lossesAfter(rival, fewestLosses - 1)).length;
    if (losses < fewestLosses) [best, fewestLosses] = [rival, losses];
  }
  return best;
}
