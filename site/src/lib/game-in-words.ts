/** Sentences about a game that follow from its rules, and the numbers in them. */
import { createGame, hiddenCount, type Rules } from 'napoleon-solitaire/engine';
import { countOf } from './words.ts';

/** The size of a fresh deal. The guides get these as props, so that their prose cannot get one wrong. */
interface DealCounts {
  readonly cards: number;
  readonly foundations: number;
  readonly columns: number;
  readonly depth: Rules['depth'];
  /** Cards dealt to the columns. */
  readonly dealt: number;
  /** How many of those lie face down. */
  readonly hidden: number;
  readonly stock: number;
}

export function dealCounts(rules: Rules): DealCounts {
  // Every deal of a game has the same shape, so any number will do.
  const { state } = createGame({ ...rules, deal: 1 });
  const dealt = state.columns.flatMap(({ cards }) => cards).length;
  return {
    cards: dealt + state.stock.length,
    foundations: state.foundations.length,
    columns: rules.columns,
    depth: rules.depth,
    dealt,
    hidden: hiddenCount(state),
    stock: state.stock.length,
  };
}

export function dealInWords(rules: Rules): string {
  const { columns, depth, hidden, stock } = dealCounts(rules);
  const size = depth === 'stairs' ? `1 to ${columns} cards` : countOf(depth, 'card');
  const facing = hidden ? `with ${hidden} cards face down` : 'all face up';
  return `Shuffle ${countOf(rules.decks, 'deck')} and deal ${columns} columns of ${size}, ${facing}. The other ${stock} cards are the stock.`;
}

const BUILD_PHRASES: Readonly<Record<Rules['build'], string>> = {
  suit: 'in suit',
  any: 'in any suit',
  alternate: 'red on black',
  'other-suit': 'on other suits',
};

/** A game in one line, for a game that has no guide to take a summary from. */
export function summaryOf(rules: Rules): string {
  const { dealt, columns } = dealCounts(rules);
  const moving = rules.runs === 'none' ? 'one card at a time' : 'with runs that move';
  return `Patience for ${countOf(rules.decks, 'deck')}, with ${dealt} cards dealt to ${columns} columns. Build down ${BUILD_PHRASES[rules.build]}, ${moving}.`;
}
