/** The trainer's puzzles, from the lists that `npm run puzzles` mines to what its pages show. */
import { createGame, type Game, splitMoves, type State, type Variant } from 'napoleon-solitaire/engine';
import { review } from 'napoleon-solitaire/solver';
import type { Found } from './puzzles/find.ts';
import { unseenCards } from './puzzles/proof.ts';
import { shortCardName } from './cards.ts';
import { describeMoves, moveInWords } from './moves.ts';
import { listOf } from './words.ts';

export const GRADES = ['Easy', 'Medium', 'Hard'] as const;

/** A limit of positions gives the same words on any machine. */
const REVIEW_NODES = 100_000;

export interface TrainerPuzzle {
  readonly deal: number;
  readonly grade: (typeof GRADES)[number];
  readonly position: string;
  /** Which cards are face down or in the stock. */
  readonly unseen: string;
  readonly tempting: string;
  /** The moves that get past the trap, by their cards. */
  readonly plan: readonly string[];
  readonly firstMove: string;
  readonly firstMoveInWords: string;
  /** A whole win, with comments. */
  readonly answer: string;
}

const lists = import.meta.glob<Found[]>('../data/trainer/*.json', { eager: true, import: 'default' });

/** The easiest comes first. */
export const minedFor = ({ id }: Variant): Found[] => lists[`../data/trainer/${id}.json`]!;

function unseenInWords(state: State): string {
  // Sorted, so that the list does not tell which lies where.
  const cards = unseenCards(state).sort().map(shortCardName);
  if (!cards.length) return 'No card is hidden.';
  return cards.length === 1
    ? `The hidden card is the ${cards[0]}.`
    : `Hidden, in any order: ${listOf(cards)}.`;
}

/** In the review's words: what is wrong with the move, and the loss itself where that names a card. */
async function whyTrapLoses({ rules, position }: Game, tempting: string): Promise<string[]> {
  const trapped = createGame({ ...rules, position, moves: tempting });
  const { turningPoint, cause, reason, params } = await review(trapped, { nodeLimit: REVIEW_NODES });
  if (!turningPoint?.proved) throw new Error(`The trap ${tempting} is not proved to lose ${position}.`);
  return [cause?.reason, params?.card && reason].filter((words) => words !== undefined);
}

async function answerTo({ tempting, plan, finish }: Found, game: Game): Promise<string> {
  const trap = `It is tempting to ${moveInWords(game.state, tempting)}, but that loses.`;
  const { length } = splitMoves(plan);
  const promise = `Step forward to see ${length === 1 ? 'a move' : `a plan of ${length} moves`} that wins.`;
  const why = await whyTrapLoses(game, tempting);
  return `{${[trap, ...why, promise].join(' ')}} ${plan} {From here the obvious moves win.} ${finish}`;
}

export const puzzlesFor = (variant: Variant): Promise<TrainerPuzzle[]> =>
  Promise.all(
    minedFor(variant).map(async (found, index, { length }) => {
      const { deal, moves, tempting, plan } = found;
      const game = createGame({ variant: variant.id, deal, moves });
      const { position, rules, state } = game;
      const firstMove = splitMoves(plan)[0]!;
      return {
        deal,
        grade: GRADES[Math.floor((index * GRADES.length) / length)]!,
        position,
        unseen: unseenInWords(state),
        tempting,
        plan: describeMoves(rules, state, splitMoves(plan)),
        firstMove,
        firstMoveInWords: moveInWords(state, firstMove),
        answer: await answerTo(found, game),
      };
    }),
  );
