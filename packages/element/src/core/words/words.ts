import {
  type Card,
  fillTemplate,
  foundationSuit,
  kebabCase,
  liftedCards,
  type Move,
  type Params,
  rankOf,
  refusal,
  refusalParams,
  type Rules,
  type SolitaireError,
  type State,
  type Suit,
  suitOf,
  SUITS,
  type Target,
  type Transfer,
  variantWithRules,
} from '@napoleon-solitaire/engine';
import {
  formatPile,
  foundationSlot,
  isColumn,
  isFoundation,
  isStock,
  nameCards,
  type NamedCards,
  type Pile,
  wordingKey,
} from '@napoleon-solitaire/engine/internal';
import type { Start } from '../play/start.ts';
import { defaultMessages, type MessageKey, type Messages } from './messages.ts';

/** Why a game is over without a win: no legal move is left, or only pointless ones. */
export type Loss = 'no-moves' | 'dead-end';

/** Turns cards, piles, moves and errors into text, in the host's wording where it gave any. */
export class Words {
  readonly #messages: Messages;

  constructor(messages?: Messages | null) {
    this.#messages = messages ?? {};
  }

  say(key: MessageKey, params?: Params): string {
    const message = this.#messages[key] ?? defaultMessages[key];
    try {
      if (typeof message === 'function') return String(message(params ?? {}));
      return params ? fillTemplate(String(message), params) : String(message);
    } catch (error) {
      // A fault in the host's wording must not stop a move halfway. Node has no `reportError`.
      (globalThis.reportError ?? console.error)(error);
      return new Words().say(key, params);
    }
  }

  isReworded(key: MessageKey): boolean {
    return (this.#messages[key] ?? defaultMessages[key]) !== defaultMessages[key];
  }

  /** A message about cards, each named in the host's wording, whatever `params` calls it. */
  sayOfCards(key: MessageKey, params: Params, cards: NamedCards): string {
    return this.say(key, { ...params, ...nameCards(cards, (card) => this.card(card)) });
  }

  #listItem(key: MessageKey, index: number): string | undefined {
    return this.say(key).split(',')[index]?.trim();
  }

  suit(suit: Suit): string | undefined {
    return this.#listItem('suits', SUITS.indexOf(suit));
  }

  card(card: Card): string {
    return this.say('card', {
      rank: this.#listItem('ranks', rankOf(card) - 1),
      suit: this.suit(suitOf(card)),
    });
  }

  /** A card, or a run by its bottom card. */
  cards([base, ...rest]: readonly Card[]): string {
    const card = this.card(base!);
    return rest.length ? this.say('run', { card, count: rest.length }) : card;
  }

  pile(state: State, pile: Pile): string {
    if (isColumn(pile)) return this.say('column', { number: formatPile(pile) });
    if (!isFoundation(pile)) return this.say(isStock(pile) ? 'stock' : 'waste');
    return this.say('foundation', { suit: this.suit(foundationSuit(state, foundationSlot(pile))) });
  }

  /** A pile with the number of its cards. `canTurn` is for an empty stock that a new pass would refill. */
  pileSize(state: State, pile: Pile, count: number, canTurn = false): string {
    const size = count > 1 ? 'many' : count ? 'one' : 'empty';
    return this.say(canTurn ? 'stock-turn' : `pile-${size}`, { pile: this.pile(state, pile), count });
  }

  place(to: Target): string {
    return isFoundation(to)
      ? this.say('place-foundation')
      : this.say('place-column', { number: formatPile(to) });
  }

  game(rules: Rules): string {
    const variant = variantWithRules(rules);
    return variant ? this.say('game-name', { id: variant.id, name: variant.name }) : this.say('custom-game');
  }

  /** Names the deal that a game began with. Empty for a position. */
  deal({ deal, position, daily, winnable }: Start): string {
    if (position) return '';
    const named = daily
      ? this.say('deal-daily', { deal, date: this.#date(daily) })
      : this.say('deal-number', { deal });
    return winnable ? this.say('deal-winnable', { deal: named }) : named;
  }

  /** The day and month of a date written as YYYYMMDD. */
  #date(date: string): string {
    const day = new Date(2000, Number(date.slice(-4, -2)) - 1, Number(date.slice(-2)));
    return day.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
  }

  /** Which cards go where. Tells nothing that the player cannot see yet. */
  transfer(state: State, { from, to, count }: Transfer): string {
    return this.say('moved', { card: this.cards(liftedCards(state, from, count)), place: this.place(to) });
  }

  /** Why the move is illegal, if it is. */
  refusal(rules: Rules, state: State, move: Move): string | undefined {
    const code = refusal(rules, state, move);
    return code && this.say(code, refusalParams(rules, state, move, this.card.bind(this)));
  }

  loss(loss: Loss): string {
    return this.say(loss === 'no-moves' ? 'stuck' : 'dead-end');
  }

  error({ code, params, cards, place: { option, move } }: SolitaireError): string {
    const key = wordingKey(code, params);
    // A host that has reworded only the code keeps its wording in every case.
    let reason = this.sayOfCards(this.#messages[code] && !this.#messages[key] ? code : key, params, cards);
    if (code === 'bad-deal' && option) reason = this.say('or-deal-word', { reason });
    if (move) reason = this.say('in-move', { number: move.number, move: move.text, reason });
    return option ? this.say('in-attribute', { attribute: kebabCase(option), reason }) : reason;
  }
}

/** `4:07`, or `1:04:07`. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}
