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
import { foundationSlot, type PileId } from '../play/piles.ts';
import type { MessageKey, Messages } from './messages.ts';
import { tableMessages } from './table-messages.ts';

let defaults: Messages = tableMessages;

export function useDefaults(messages: Messages): void {
  defaults = messages;
}

/** Turns cards, piles, moves and errors into text, in the host's wording where it gave any. */
export class Words {
  readonly #messages: Messages;

  constructor(messages?: Messages | null) {
    this.#messages = messages ?? {};
  }

  say(key: MessageKey, params?: Params): string {
    const message = this.#messages[key] ?? defaults[key];
    try {
      if (typeof message === 'function') return String(message(params ?? {}));
      return params ? fillTemplate(String(message), params) : String(message);
    } catch (error) {
      // A fault in the host's wording must not stop a move halfway.
      reportError(error);
      return new Words().say(key, params);
    }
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

  pile(state: State, pile: PileId): string {
    if (pile === 's' || pile === 'w') return this.say(pile === 's' ? 'stock' : 'waste');
    const slot = foundationSlot(pile);
    if (slot === undefined) return this.say('column', { number: pile });
    return this.say('foundation', { suit: this.suit(foundationSuit(state, slot)) });
  }

  /** A pile with the number of its cards. `canTurn` is for an empty stock that a new pass would refill. */
  pileSize(state: State, pile: PileId, count: number, canTurn = false): string {
    const size = count > 1 ? 'many' : count ? 'one' : 'empty';
    return this.say(canTurn ? 'stock-turn' : `pile-${size}`, { pile: this.pile(state, pile), count });
  }

  place(to: Target): string {
    return to === 'f' ? this.say('place-foundation') : this.say('place-column', { number: to + 1 });
  }

  game(rules: Rules): string {
    const variant = variantWithRules(rules);
    return variant ? this.say('game-name', { id: variant.id, name: variant.name }) : this.say('custom-game');
  }

  /** Which cards go where. Tells nothing that the player cannot see yet. */
  transfer(state: State, { from, to, count }: Transfer): string {
    return this.say('moved', { card: this.cards(liftedCards(state, from, count)), place: this.place(to) });
  }

  /** A move that has been played, with what it brought to light. */
  outcome(before: State, move: Move, after: State): string {
    if (move === 's') {
      const drawn = after.waste.at(-1);
      return drawn
        ? this.say('drew', { card: this.card(drawn) })
        : this.say('turned-over', { pass: after.pass });
    }
    const text = this.transfer(before, move);
    if (typeof move.from !== 'number') return text;
    const { cards, hidden } = before.columns[move.from]!;
    const top = after.columns[move.from]!.cards.at(-1);
    if (!top || cards.length - move.count !== hidden) return text;
    return `${text} ${this.say(hidden ? 'uncovered' : 'refilled', { card: this.card(top) })}`;
  }

  /** Why the move is illegal, if it is. */
  refusal(rules: Rules, state: State, move: Move): string | undefined {
    const code = refusal(rules, state, move);
    return code && this.say(code, refusalParams(rules, state, move, this.card.bind(this)));
  }

  error({ code, params, place: { option, move } }: SolitaireError): string {
    let reason = this.say(code, params);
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
