import { applyMove } from '../apply.ts';
import { KING, rankOf } from '../cards.ts';
import { refusal } from '../legality.ts';
import { cardsAt, DRAW, isDraw, type Move } from '../move.ts';
import type { Rules } from '../rules.ts';
import { classicSettings, covers, type Scope } from '../scope.ts';
import { hiddenCount, isWon, slotFor, type State } from '../state.ts';
import { bankingMoves, disturbsStock, hasFoundationForEachCopy } from './safe-bank.ts';

/**
 * Assumes that cards are banked one at a time, from the columns and the waste, and that a draw only turns cards
 * onto the waste, so that several draws can be applied as one.
 */
const finishingScope: Scope = { ...classicSettings };

/**
 * The card to bank next. Best is the lowest one that takes no twin's place and leaves the draws to come as they are.
 * Failing that, the one that digs towards the lowest buried card.
 */
function nextBank(rules: Rules, state: State): Move | undefined {
  let best: Move | undefined;
  let least = Infinity;
  for (const { move, card } of bankingMoves(state)) {
    const harmless = hasFoundationForEachCopy(rules, state, card) && !disturbsStock(rules, state, move);
    const cost = harmless ? rankOf(card) : KING + Math.min(...cardsAt(state, move.from).map(rankOf));
    if (cost >= least) continue;
    best = move;
    least = cost;
  }
  return best;
}

/** How many draws in a row bring up a card that can be banked, or else empty the stock. At least one. */
function drawsToNextBank(rules: Rules, state: State): number {
  const { stock } = state;
  let draws = 1;
  while (draws * rules.draw < stock.length && slotFor(state, stock.at(-draws * rules.draw)!) < 0) draws++;
  return draws;
}

/** The moves that win by banking and drawing alone, once no card in a column is hidden. */
export function finishingMoves(rules: Rules, start: State): Move[] | undefined {
  if (hiddenCount(start) || !covers(finishingScope, rules)) return undefined;
  const moves: Move[] = [];
  let state = start;
  let lastBankPass = state.pass;
  while (!isWon(state)) {
    const move = nextBank(rules, state) ?? DRAW;
    // A whole pass without banking would only repeat itself.
    if (refusal(rules, state, move) || state.pass > lastBankPass + 1) return undefined;
    if (isDraw(move)) {
      // This search runs after every move of a game, so it saves time by applying the draws as one big draw.
      const draws = drawsToNextBank(rules, state);
      moves.push(...Array<Move>(draws).fill(DRAW));
      state = applyMove({ ...rules, draw: draws * rules.draw }, state, DRAW);
    } else {
      lastBankPass = state.pass;
      moves.push(move);
      state = applyMove(rules, state, move);
    }
  }
  return moves;
}
