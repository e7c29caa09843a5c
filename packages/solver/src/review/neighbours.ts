// What a verdict on one position tells about the next, without a search.
import {
  applyMove,
  formatMove,
  isWon,
  legalMoves,
  type Move,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import { positionKey, replay } from '../lines/replay.ts';

/** A move that undoes another, if there is one. The positions on either side then have the same verdict. */
export function findWayBack(rules: Rules, before: State, move: Move): Move | undefined {
  const after = applyMove(rules, before, move);
  const key = positionKey(before);
  return legalMoves(rules, after).find((back) => {
    const state = applyMove(rules, after, back);
    return state.pass === before.pass && positionKey(state) === key;
  });
}

/** A winning line made to start with another move, which it plays later or does not mind. Gives the rest. */
export function lineAfter(
  rules: Rules,
  before: State,
  move: Move,
  line: readonly Move[],
): Move[] | undefined {
  const after = applyMove(rules, before, move);
  const at = line.map(formatMove).indexOf(formatMove(move));
  return [line.filter((_, index) => index !== at), [...line]].find((rest) => {
    const end = replay(rules, after, rest)?.at(-1);
    return end && isWon(end);
  });
}
