import { applyMove } from '../apply.ts';
import { canBuild, dropRefusal, isChain, liftRefusal, refusal } from '../legality.ts';
import { liftedCards, type Transfer } from '../move.ts';
import { isColumn } from '../piles.ts';
import type { Rules } from '../rules.ts';
import { classicSettings, covers, type Scope } from '../scope.ts';
import type { State } from '../state.ts';

/**
 * Assumes that a card can be parked only on a column, that any two spaces are alike, and that a move sets nothing
 * else off but the turning of a card, or the filling of a space from the waste.
 */
const runPlanScope: Scope = { ...classicSettings };

/** Whether the top cards of a column are face up and each built on the last, movable as a unit or not. */
export function isBuiltRun(rules: Rules, state: State, from: number, count: number): boolean {
  const column = state.columns[from];
  if (!column || count > column.cards.length - column.hidden) return false;
  return isChain(rules, column.cards.slice(-count), canBuild);
}

interface Step {
  readonly state: State;
  /** For each card of the run, from its base up, the column that it is in. */
  readonly places: readonly number[];
  readonly moves: readonly Transfer[];
}

/** The most placings of the run that are tried: enough for any real game, and quick to get through. */
const MAX_STEPS = 6000;

/**
 * The fewest legal moves that have the effect of a transfer: itself if it is legal, or else a run moved piece
 * by piece through free hosts and spaces. No other card moves, and no hidden card is counted on.
 */
export function planTransfer(rules: Rules, start: State, goal: Transfer): readonly Transfer[] | undefined {
  if (!refusal(rules, start, goal)) return [goal];
  const { from, to, count } = goal;
  if (!isColumn(from) || count < 2 || !isBuiltRun(rules, start, from, count)) return undefined;
  const run = liftedCards(start, from, count);
  if (dropRefusal(rules, start, { ...goal, count: 1 }, run[0]!)) return undefined;
  if (!isColumn(to) || !covers(runPlanScope, rules)) return undefined;

  const { cards, hidden } = start.columns[from]!;
  const beneath = cards.length - count;
  // Once the whole run has left, its column would show a card that the player has not seen.
  const uncoversUnknown = beneath ? beneath === hidden : rules.spaces === 'auto' && start.stock.length > 0;
  // Any two spaces are as good as each other for parking a card, and so are any two hosts that take it.
  const roleOf = (column: number): string => {
    if (column === to) return 'target';
    if (column === from) return 'source';
    return start.columns[column]!.cards.length ? 'host' : 'space';
  };
  const keyOf = (places: readonly number[]): string =>
    places.map((column, index) => (column === places[index - 1] ? 'same' : roleOf(column))).join();

  const queue: Step[] = [{ state: start, places: run.map(() => from), moves: [] }];
  const seen = new Set([keyOf(queue[0]!.places)]);
  for (const { state, places, moves } of queue) {
    for (const [index, source] of places.entries()) {
      const size = places.filter((column, at) => column === source && at >= index).length;
      if ((index === 0 && source === to) || liftRefusal(rules, state, source, size)) continue;
      for (const target of index === 0 ? [to] : state.columns.keys()) {
        const move = { from: source, to: target, count: size };
        if (target === from && places[0] === to && uncoversUnknown) continue;
        if (dropRefusal(rules, state, move, run[index]!)) continue;
        const next = places.map((column, at) => (column === source && at >= index ? target : column));
        if (next.every((column) => column === to)) return [...moves, move];
        const key = keyOf(next);
        if (seen.has(key) || seen.size >= MAX_STEPS) continue;
        seen.add(key);
        queue.push({ state: applyMove(rules, state, move), places: next, moves: [...moves, move] });
      }
    }
  }
  return undefined;
}
