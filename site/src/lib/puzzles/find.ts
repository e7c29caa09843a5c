/** Looks through one deal for puzzles. */
import {
  createGame,
  finishingMoves,
  formatMove,
  formatPosition,
  isWon,
  type Game,
  type Move,
  parseMove,
  type Rules,
  type State,
} from 'napoleon-solitaire/engine';
import { HASTY, type Lure, naturalMove, playNaturally } from './natural-play.ts';
import { planWins, proveLoss, solveFrom, unseenCards } from './proof.ts';

/** The search strays from a win once the stock is this small, at every few moves, along so many wins. */
const STRAY_FROM = 16;
const STRAY_EVERY = 4;
const MOST_ROUTES = 6;
/** The positions that the solver may look at, for a whole deal and for an ending. */
const DEAL_NODES = 15_000;
const STEP_NODES = 500;

const MOST_UNSEEN = 5;
const FEWEST_CARDS = 16;
const MOST_CARDS = 60;
const FEWEST_CHOICES = 3;
const LONGEST_PLAN = 12;
/** A plan is cut from at most this much of the solver's line. */
const LONGEST_DRAFT = 30;

export interface Found {
  readonly deal: number;
  /** From the deal to the puzzle. */
  readonly moves: string;
  /** How many are not yet banked. */
  readonly cards: number;
  /** The natural move, which loses. */
  readonly tempting: string;
  readonly lure: Lure;
  /** The moves to find. */
  readonly plan: string;
  /** Natural play from there to the win. */
  readonly finish: string;
}

/** A game, and a win from where it stands. */
interface Winnable {
  readonly game: Game;
  readonly win: readonly Move[];
}

const written = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');

const cardsLeft = ({ columns, waste, stock }: State): number =>
  columns.reduce((sum, { cards }) => sum + cards.length, waste.length + stock.length);

const isEnding = (state: State): boolean =>
  cardsLeft(state) <= MOST_CARDS && unseenCards(state).length <= MOST_UNSEEN;

/** Drops one or two moves at a time, for as long as the plan still wins. */
function trim(rules: Rules, state: State, plan: readonly Move[]): readonly Move[] {
  for (let last = plan.length - 1; last >= 0; last--) {
    for (let first = last; first >= 0; first--) {
      const shorter = plan.filter((_, index) => index !== first && index !== last);
      if (planWins(rules, state, shorter)) return trim(rules, state, shorter);
    }
  }
  return plan;
}

/** The start of a winning line, up to where natural play can take over, without the moves that it does not need. */
function planFrom(rules: Rules, state: State, win: readonly Move[]): readonly Move[] | undefined {
  for (let length = 1; length <= Math.min(win.length, LONGEST_DRAFT); length++) {
    const draft = win.slice(0, length);
    if (planWins(rules, state, draft)) return trim(rules, state, draft);
  }
  return undefined;
}

async function puzzleAt({ game, win }: Winnable): Promise<Found | undefined> {
  const { rules, state } = game;
  const cards = cardsLeft(state);
  // The trainer plays out by itself any position that only needs banking.
  if (cards < FEWEST_CARDS || finishingMoves(rules, state)) return undefined;
  const natural = game.legalMoves.length >= FEWEST_CHOICES && naturalMove(rules, state);
  if (!natural || !(await proveLoss(rules, state, natural.move))) return undefined;
  const plan = planFrom(rules, state, win);
  if (!plan || plan.length > LONGEST_PLAN) return undefined;
  const planned = createGame({ ...rules, position: game.position, moves: written(plan) });
  return {
    deal: Number(game.deal),
    moves: game.moves.join(' '),
    cards,
    tempting: formatMove(natural.move),
    lure: natural.lure,
    plan: written(plan),
    finish: written(playNaturally(rules, planned.state).moves),
  };
}

async function findWin(rules: Rules, state: State, nodeLimit: number): Promise<Move[] | undefined> {
  const result = await solveFrom(rules, state, nodeLimit);
  return result.verdict === 'winnable' ? result.moves.map(parseMove) : undefined;
}

const playedOn = ({ rules, deal, moves }: Game, more: readonly Move[]): Game =>
  createGame({ ...rules, deal, moves: [...moves, ...more.map(formatMove)] });

/**
 * Plays naturally into the ending, and stops just before the move after which the solver finds no win.
 * `tried` holds where such play has ended before, since the same end seldom gives a new puzzle.
 */
async function playToBrink(
  game: Game,
  tried: Set<string>,
  lures?: readonly Lure[],
): Promise<Winnable | undefined> {
  const { moves, states } = playNaturally(game.rules, game.state, lures);
  const end = formatPosition(states.at(-1)!);
  let winnable = states.findIndex(isEnding);
  if (winnable < 0 || isWon(states.at(-1)!) || tried.has(end)) return undefined;
  tried.add(end);
  let win = await findWin(game.rules, states[winnable]!, STEP_NODES);
  for (let lost = states.length; win && lost - winnable > 1;) {
    const middle = (winnable + lost) >> 1;
    const found = await findWin(game.rules, states[middle]!, STEP_NODES);
    if (found) [winnable, win] = [middle, found];
    else lost = middle;
  }
  return win && { game: playedOn(game, moves.slice(0, winnable)), win };
}

/** The brinks of natural play from here: at once, and after hasty play has tightened the position. */
async function brinksFrom(game: Game, tried: Set<string>): Promise<Winnable[]> {
  const direct = await playToBrink(game, tried);
  const tightened = await playToBrink(game, tried, HASTY);
  const later = tightened && (await playToBrink(tightened.game, tried));
  return [direct, later].filter((brink) => brink !== undefined);
}

/** Strays from a win late in the game, and then from the wins that this leads to. */
export async function findPuzzles(variant: string, deal: number): Promise<Found[]> {
  const start = createGame({ variant, deal });
  const routes: Winnable[] = [
    { game: start, win: (await findWin(start.rules, start.state, DEAL_NODES)) ?? [] },
  ];
  const tried = new Set<string>();
  const puzzles: Found[] = [];
  for (let index = 0; index < Math.min(routes.length, MOST_ROUTES); index++) {
    const { game, win } = routes[index]!;
    for (const [at, move] of win.entries()) {
      const strays =
        at % STRAY_EVERY === 0 &&
        game.state.stock.length <= STRAY_FROM &&
        cardsLeft(game.state) >= FEWEST_CARDS;
      for (const brink of strays ? await brinksFrom(game, tried) : []) {
        routes.push(brink);
        const puzzle = await puzzleAt(brink);
        if (puzzle) puzzles.push(puzzle);
      }
      game.play(formatMove(move));
    }
  }
  return puzzles;
}
