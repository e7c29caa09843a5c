/** What is proved of a puzzle. Each proof is made for every order of the cards that cannot be seen. */
import { applyMove, type Card, type Move, refusal, type Rules, type State } from 'napoleon-solitaire/engine';
import { solve, type SolveResult } from 'napoleon-solitaire/solver';
import { winsNaturally } from './natural-play.ts';

type Loss = Extract<SolveResult, { verdict: 'unwinnable' }>;

/** Few enough that the table's coach finds the same proof at once. */
const PROOF_NODES = 10_000;

/** A limit of positions gives the same verdict on any machine. */
export const solveFrom = (rules: Rules, state: State, nodeLimit: number): Promise<SolveResult> =>
  solve({ rules, startState: state, moves: [], state }, { nodeLimit });

export const unseenCards = ({ columns, stock }: State): Card[] => [
  ...columns.flatMap(({ cards, hidden }) => cards.slice(0, hidden)),
  ...stock,
];

/** Twins are alike, so orders that only swap them count once. */
const ordersOf = (cards: readonly Card[]): Card[][] =>
  cards.length
    ? [...new Set(cards)].flatMap((first) =>
        ordersOf(cards.toSpliced(cards.indexOf(first), 1)).map((rest) => [first, ...rest]),
      )
    : [[]];

/** Every position that looks like this one to the player, itself first. */
export const lookalikes = (state: State): State[] =>
  ordersOf(unseenCards(state)).map((order) => ({
    ...state,
    columns: state.columns.map(({ cards, hidden }) => ({
      cards: [...order.splice(0, hidden), ...cards.slice(hidden)],
      hidden,
    })),
    stock: order,
  }));

/** Why the move loses with the cards as they lie, provided that the solver proves it lost in every order. */
export async function proveLoss(rules: Rules, state: State, move: Move): Promise<Loss | undefined> {
  let first: Loss | undefined;
  for (const lookalike of lookalikes(state)) {
    const result = await solveFrom(rules, applyMove(rules, lookalike, move), PROOF_NODES);
    if (result.verdict !== 'unwinnable') return undefined;
    first ??= result;
  }
  return first;
}

/** The position after the moves, if they are legal. */
function after(rules: Rules, start: State, moves: readonly Move[]): State | undefined {
  let state = start;
  for (const move of moves) {
    if (refusal(rules, state, move)) return undefined;
    state = applyMove(rules, state, move);
  }
  return state;
}

/** Whether the plan, and then natural play, wins in every order. Neither peeks, so the win needs no luck. */
export const planWins = (rules: Rules, state: State, plan: readonly Move[]): boolean =>
  lookalikes(state).every((lookalike) => {
    const end = after(rules, lookalike, plan);
    return end && winsNaturally(rules, end);
  });
