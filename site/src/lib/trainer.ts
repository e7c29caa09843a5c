/** The trainer's puzzles, from the lists that `npm run puzzles` mines to what its pages show. */
import { createGame, splitMoves, type State, type Variant } from 'napoleon-solitaire/engine';
import type { Found } from '../../../scripts/puzzles/find.ts';
import { unseenCards } from '../../../scripts/puzzles/proof.ts';
import { shortCardName } from './cards.ts';
import { moveInWords } from './moves.ts';
import { countOf, listOf } from './words.ts';

export const GRADES = ['Easy', 'Medium', 'Hard'] as const;

export interface TrainerPuzzle {
  readonly deal: number;
  readonly grade: (typeof GRADES)[number];
  readonly position: string;
  /** Which cards are face down or in the stock. */
  readonly unseen: string;
  readonly tempting: string;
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

function answerTo({ tempting, plan, finish }: Found, state: State): string {
  const trap = `It is natural to ${moveInWords(state, tempting)}, but that loses.`;
  const promise = `Step through the ${countOf(splitMoves(plan).length, 'move')} to find instead.`;
  return `{${trap} ${promise}} ${plan} {From here the obvious moves win.} ${finish}`;
}

export const puzzlesFor = (game: Variant): TrainerPuzzle[] =>
  minedFor(game).map((found, index, { length }) => {
    const { deal, moves, tempting, plan } = found;
    const { position, state } = createGame({ variant: game.id, deal, moves });
    const firstMove = splitMoves(plan)[0]!;
    return {
      deal,
      grade: GRADES[Math.floor((index * GRADES.length) / length)]!,
      position,
      unseen: unseenInWords(state),
      tempting,
      firstMove,
      firstMoveInWords: moveInWords(state, firstMove),
      answer: answerTo(found, state),
    };
  });
