import {
  applyMove,
  type Card,
  MAX_MOVES,
  type Move,
  type Rules,
  type State,
} from '@napoleon-solitaire/engine';
import { decide } from '../decide.ts';
import type { Budget } from '../support/budget.ts';
import { hashInteger } from '../support/integers.ts';
import type { Task } from '../support/pacing.ts';
import type { Luck } from './answer.ts';

const REARRANGEMENTS = 20;
const EFFORT = 20_000;

/** The face-down cards, and the stock if it is unseen. */
const unseenCards = ({ columns, stock }: State, stockIsSeen: boolean): Card[] => [
  ...columns.flatMap(({ cards, hidden }) => cards.slice(0, hidden)),
  ...(stockIsSeen ? [] : stock),
];

/** The position with its unseen cards shuffled, in the same way for the same seed. */
function rearrange(state: State, stockIsSeen: boolean, seed: number): State {
  const unseen = unseenCards(state, stockIsSeen);
  const pick = (): Card =>
    unseen.splice((hashInteger(256 * seed + unseen.length) >>> 0) % unseen.length, 1)[0]!;
  return {
    ...state,
    columns: state.columns.map(({ cards, hidden }) => ({
      cards: cards.map((card, at) => (at < hidden ? pick() : card)),
      hidden,
    })),
    stock: stockIsSeen ? state.stock : state.stock.map(pick),
  };
}

/** Solves the played move and the better one over rearrangements of the cards that the player had not seen. */
export function* measureLuck(
  rules: Rules,
  state: State,
  stockIsSeen: boolean,
  moves: readonly [played: Move, better: Move],
  budget: Budget,
): Task<Luck | undefined> {
  if (!unseenCards(state, stockIsSeen).length) return undefined;
  const luck = { tried: 0, played: 0, better: 0 };
  for (let seed = 1; seed <= REARRANGEMENTS && budget.nodesLeft; seed++) {
    const sample = rearrange(state, stockIsSeen, seed);
    const verdicts = [];
    for (const move of moves) {
      const task = decide(rules, applyMove(rules, sample, move), MAX_MOVES, budget);
      verdicts.push((yield* budget.spend(EFFORT, task)).verdict);
    }
    if (verdicts.includes('unknown')) continue;
    luck.tried++;
    if (verdicts[0] === 'winnable') luck.played++;
    if (verdicts[1] === 'winnable') luck.better++;
  }
  return luck.tried ? luck : undefined;
}
