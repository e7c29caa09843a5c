import { applyMove } from '../apply.ts';
import { KING, rankOf } from '../cards.ts';
import { refusal } from '../legality.ts';
import { cardsAt, type Move } from '../move.ts';
import type { Rules } from '../rules.ts';
import { hiddenCount, isWon, slotFor, type State } from '../state.ts';
import { bankingMoves, disturbsStock, isAwaited } from './safe-bank.ts';

/** The lowest card whose banking can spoil nothing. Failing that, the top of the pile that holds the lowest card. */
function nextBank(rules: Rules, state: State): Move | undefined {
  let best: Move | undefined;
  let least = Infinity;
  for (const { move, card } of bankingMoves(state)) {
    const harmless = isAwaited(rules, state, card) && !disturbsStock(rules, state, move);
    const cost = harmless ? rankOf(card) : KING + Math.min(...cardsAt(state, move.from).map(rankOf));
    if (cost >= least) continue;
    best = move;
    least = cost;
  }
  return best;
}

/** The moves that win by banking and drawing alone, once no card in a column is hidden. */
export function finishingMoves(rules: Rules, start: State): Move[] | undefined {
  if (hiddenCount(start)) return undefined;
  const moves: Move[] = [];
  let state = start;
  let lastBankPass = state.pass;
  while (!isWon(state)) {
    const move = nextBank(rules, state) ?? 's';
    // A whole pass without banking would only repeat itself.
    if (refusal(rules, state, move) || state.pass > lastBankPass + 1) return undefined;
    moves.push(move);
    let { draw } = rules;
    if (move !== 's') lastBankPass = state.pass;
    else {
      // This runs after every move, so the draws that bring up nothing to bank are played as one.
      const { stock } = state;
      for (; draw < stock.length && slotFor(state, stock.at(-draw)!) < 0; draw += rules.draw)
        moves.push(move);
    }
    state = applyMove({ ...rules, draw }, state, move);
  }
  return moves;
}
