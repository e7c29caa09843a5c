import {
  ACE,
  type Card,
  isColumn,
  isDraw,
  isFoundation,
  isWaste,
  legalMoves,
  liftedCards,
  makeCard,
  rankOf,
  type Rules,
  type State,
  suitOf,
  type Transfer,
} from '@napoleon-solitaire/engine';
import { type Course, hostAt, isSpace, type Purpose } from './aims.ts';
import { bankedCopies, guestsInPlay, guestsToCome } from './card-counts.ts';

/** Whether a card has a twin in play, and only one foundation is ready for the two of them. */
function viesWithTwin(rules: Rules, state: State, card: Card): boolean {
  const banked = bankedCopies(state, card);
  const reached =
    rankOf(card) === ACE ? rules.decks : bankedCopies(state, makeCard(rankOf(card) - 1, suitOf(card)));
  return reached - banked === 1 && rules.decks - banked > 1;
}

/** What is kept by not banking a card. */
function whyNotBank(rules: Rules, state: State, { from }: Transfer): Purpose {
  const card = liftedCards(state, from, 1)[0]!;
  const [toCome] = guestsToCome(rules, state, card);
  if (!(toCome && isColumn(from)) && viesWithTwin(rules, state, card)) return ['hint-keep-twin', { card }];
  const guest = toCome ?? guestsInPlay(rules, state, card)[0];
  return guest ? ['hint-keep-host', { card, guest }] : ['hint-bank-later', { card }];
}

/** Why a plan begins with a draw: for a card that it will play, or else rather than the most tempting move. */
export function explainDraw({ rules, moves, states }: Course): Purpose {
  const state = states[0]!;
  const others = legalMoves(rules, state).filter((move): move is Transfer => !isDraw(move));
  const banking = others.find(({ to }) => isFoundation(to));
  const played = moves.findIndex((move) => !isDraw(move) && isWaste(move.from));
  if (played > 0) {
    const { waste } = states[played]!;
    const card = waste.at(-1);
    const isTwinOfTop = card === state.waste.at(-1) && waste.length !== state.waste.length;
    return [
      banking ? 'hint-draw-for' : 'hint-to-waste',
      isTwinOfTop ? { card, other: 'card' } : { card },
      played + 1,
    ];
  }
  if (banking) return whyNotBank(rules, state, banking);

  const wasteMoves = others.filter(({ from }) => isWaste(from));
  const { to } = wasteMoves.find((move) => !isSpace(state, move.to)) ?? wasteMoves[0] ?? {};
  if (to === undefined || !isColumn(to)) return [others.length ? 'hint-draw-idle' : 'hint-draw-only'];
  const top = state.waste.at(-1);
  const host = hostAt(state, to);
  return host
    ? ['hint-keep-open', { card: host, guest: top }]
    : ['hint-keep-space', { card: top, column: to + 1 }];
}
