import {
  ACE,
  allTargets,
  asSource,
  asTarget,
  type Card,
  isColumn,
  isFoundation,
  isWon,
  type Pile,
  pileContents,
  planTransfer,
  rankOf,
  refusal,
  type Rules,
  type Source,
  type State,
  suitOf,
  type Target,
  targetPile,
  type Transfer,
} from '@napoleon-solitaire/engine';
import type { Spot } from '../game/spot.ts';

/** A place that gripped cards can reach, and the moves that take them there. */
export interface Route {
  readonly to: Target;
  /** The pile that they would land on. */
  readonly pile: Pile;
  readonly plan: readonly Transfer[];
}

/** Cards that the player has hold of, whether or not they can go anywhere. */
export interface Grip {
  readonly spot: Spot;
  readonly from: Source;
  readonly cards: readonly Card[];
  /** Best first. */
  readonly routes: readonly Route[];
}

const isSpace = (state: State, to: Target): boolean => isColumn(to) && !state.columns[to]!.cards.length;

/** Lower is better: a foundation, a host of the same suit, any host, a space. */
function preference(state: State, card: Card, to: Target): number {
  if (isFoundation(to)) return 0;
  const host = state.columns[to]!.cards.at(-1);
  if (!host) return 3;
  return suitOf(host) === suitOf(card) ? 1 : 2;
}

/**
 * Takes hold of a face-up card and all that lie on it. Outside the columns, only the top card can be taken.
 * Once the game is won there is nothing to take. Only if `assisted` may a route take more than one move.
 */
export function gripAt(rules: Rules, state: State, spot: Spot, assisted: boolean): Grip | undefined {
  const { pile, index } = spot;
  const contents = pileContents(state, pile);
  const cards = contents.cards.slice(index);
  const [base] = cards;
  const from = asSource(state, pile);
  if (!base || from === undefined || index < contents.hidden || isWon(state)) return undefined;
  if (!isColumn(pile) && cards.length > 1) return undefined;

  const routes = allTargets(state)
    .flatMap((to) => {
      const move = { from, to, count: cards.length };
      const plan = assisted ? planTransfer(rules, state, move) : !refusal(rules, state, move) && [move];
      return plan ? { to, pile: targetPile(state, to, base), plan } : [];
    })
    .sort((a, b) => preference(state, base, a.to) - preference(state, base, b.to));
  return { spot, from, cards, routes };
}

export const placesFor = ({ routes }: Grip): Pile[] => routes.map(({ pile }) => pile);

/** The route that a drop on this pile means. Any foundation stands for the one that takes the card. */
export const routeTo = ({ routes }: Grip, pile: Pile | Target): Route | undefined =>
  routes.find(({ to }) => to === asTarget(pile));

/** The routes that differ in a way that matters to the player. */
export function realChoices(state: State, { spot, cards, routes }: Grip): readonly Route[] {
  const [best] = routes;
  if (best && isFoundation(best.to) && rankOf(cards[0]!) === ACE) return [best];
  // Spaces are all alike, and a whole column gains nothing by moving to one.
  const wholeColumn = isColumn(spot.pile) && spot.index === 0;
  const space = wholeColumn ? undefined : routes.find(({ to }) => isSpace(state, to));
  return routes.filter((route) => route === space || !isSpace(state, route.to));
}
