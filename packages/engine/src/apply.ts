import type { Card } from './cards.ts';
import { isDraw, liftedCards, type Move } from './move.ts';
import { isColumn, isFoundation, isWaste, type Source, type Target, WASTE } from './piles.ts';
import type { Rules } from './rules.ts';
import { slotFor, slotShowing, type State } from './state.ts';

function draw(rules: Rules, state: State): State {
  const { stock, waste, pass } = state;
  if (!stock.length) return { ...state, stock: waste.toReversed(), waste: [], pass: pass + 1 };
  return {
    ...state,
    stock: stock.slice(0, -rules.draw),
    waste: [...waste, ...stock.slice(-rules.draw).reverse()],
  };
}

const changeHeight = (state: State, slot: number, by: number): State => ({
  ...state,
  foundations: state.foundations.with(slot, state.foundations[slot]! + by),
});

function lift(state: State, from: Source, count: number): State {
  if (isWaste(from)) return { ...state, waste: state.waste.slice(0, -1) };
  if (isFoundation(from)) return changeHeight(state, slotShowing(state, from), -1);
  const column = state.columns[from]!;
  const cards = column.cards.slice(0, -count);
  const hidden = Math.max(0, Math.min(column.hidden, cards.length - 1));
  return { ...state, columns: state.columns.with(from, { cards, hidden }) };
}

function drop(state: State, to: Target, lifted: readonly Card[]): State {
  if (isFoundation(to)) return changeHeight(state, slotFor(state, lifted[0]!), 1);
  const { cards, hidden } = state.columns[to]!;
  return { ...state, columns: state.columns.with(to, { cards: [...cards, ...lifted], hidden }) };
}

const transfer = (state: State, from: Source, to: Target, count: number): State =>
  drop(lift(state, from, count), to, liftedCards(state, from, count));

/** Fills a space from the waste, as `spaces: auto` does. */
function refill(rules: Rules, state: State, column: number): State {
  const ready = !state.waste.length && state.stock.length ? draw(rules, state) : state;
  return ready.waste.length ? transfer(ready, WASTE, column, 1) : ready;
}

/** The state after a move, which must be legal: ask `refusal` first. */
export function applyMove(rules: Rules, state: State, move: Move): State {
  if (isDraw(move)) return draw(rules, state);
  const { from, to, count } = move;
  const next = transfer(state, from, to, count);
  const emptied = isColumn(from) && !next.columns[from]!.cards.length;
  return emptied && rules.spaces === 'auto' ? refill(rules, next, from) : next;
}
