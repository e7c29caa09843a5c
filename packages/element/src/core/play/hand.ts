import {
  type GameView,
  isBuiltRun,
  isTakeBack,
  liftRefusal,
  type Move,
  type Target,
} from '@napoleon-solitaire/engine';
import {
  ANY_FOUNDATION,
  asTarget,
  DRAW,
  isColumn,
  isFoundation,
  isStock,
  type Pile,
  pileContents,
} from '@napoleon-solitaire/engine/internal';
import type { Configuration } from '../config/configuration.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Notices } from '../notices/notices.ts';
import type { Words } from '../words/words.ts';
import type { Controller } from './controller.ts';
import { type Grip, gripAt, realChoices, type Route, routeTo } from './grip.ts';
import type { Spot } from './spot.ts';

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly controller: Controller;
  changed(): void;
}

/** Turns what the player does with the cards, by pointer or by key, into moves or reasons. */
export class Hand {
  readonly #with: Collaborators;
  #held?: { readonly grip: Grip; readonly positionId: number };

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  /** The cards that wait for the player to choose their place. Any change of position lets them go. */
  get held(): Grip | undefined {
    return this.#held?.positionId === this.#with.controller.positionId ? this.#held.grip : undefined;
  }

  get #game(): GameView {
    return this.#with.controller.session!.game;
  }

  get #words(): Words {
    return this.#with.config.words;
  }

  draw(): void {
    this.release();
    this.#play([DRAW]);
  }

  /** Sends a card to its place, marks its places where there is a choice, or chooses one of those. */
  tap(spot: Spot): void {
    if (isStock(spot.pile)) return this.draw();
    const { held } = this;
    const grip = this.#gripAt(spot);
    const choices = grip ? realChoices(this.#game.state, grip) : [];
    if (held && spot.pile !== held.spot.pile) {
      const meansAnotherCard = choices.length && !isFoundation(spot.pile) && !routeTo(held, spot.pile);
      if (!meansAnotherCard) return this.drop(held, spot.pile);
    }
    this.release();
    if (!grip) return this.#explainFaceDown(spot);
    const again = held?.spot.pile === grip.spot.pile && held.spot.index === grip.spot.index;
    if (!choices.length) this.#explainNowhere(grip);
    // A stray tap must not undo the banking of a card.
    else if (again || (choices.length === 1 && !isTakeBack(grip.from))) this.#play(choices[0]!.plan);
    else this.#hold(grip, choices);
  }

  /** Picks cards up without moving them, or puts the held ones down here. */
  pickOrPut(spot: Spot): void {
    const { held } = this;
    if (isStock(spot.pile)) return this.draw();
    if (held) return this.drop(held, spot.pile);
    const grip = this.#gripAt(spot);
    if (grip) this.#hold(grip, []);
    else this.#explainFaceDown(spot);
  }

  /** Sends the held card to a foundation, or else the one at this spot. */
  bank(spot: Spot): void {
    const grip = this.held ?? this.#gripAt(spot);
    if (!grip) return;
    this.release();
    this.#send(grip, ANY_FOUNDATION);
  }

  /** Puts cards down on a pile. `dragged` cards are there already, so the steps between are not shown. */
  drop(grip: Grip, pile: Pile, dragged = false): void {
    if (pile === grip.spot.pile) return this.putBack();
    this.release();
    const to = asTarget(pile);
    if (to === undefined) this.#with.notices.refuse(this.#words.say('to-waste'));
    else this.#send(grip, to, dragged);
  }

  putBack(): void {
    this.release();
    this.#with.announcer.say(this.#words.say('put-back'));
  }

  /** Lets go of the held cards without a word. */
  release(): void {
    this.#held = undefined;
    this.#with.notices.dismissRefusal();
    this.#with.changed();
  }

  #gripAt(spot: Spot): Grip | undefined {
    return gripAt(this.#game.rules, this.#game.state, spot);
  }

  #hold(grip: Grip, choices: readonly Route[]): void {
    const words = this.#words;
    this.#held = { grip, positionId: this.#with.controller.positionId };
    const places = choices.map(({ to }) => words.place(to)).join(', ');
    this.#with.announcer.say(
      words.say(places ? 'choose' : 'lifted', { card: words.cards(grip.cards), places }),
    );
  }

  #send(grip: Grip, to: Target, dragged = false): void {
    const route = routeTo(grip, to);
    if (route) this.#play(route.plan, dragged);
    else this.#with.notices.refuse(this.#whyNot(grip, to));
  }

  #play(plan: readonly Move[], dragged = false): void {
    const reason = this.#words.refusal(this.#game.rules, this.#game.state, plan[0]!);
    if (reason) this.#with.notices.refuse(reason);
    else this.#with.controller.playGesture(plan, dragged);
  }

  #whyNot({ from, cards: { length: count } }: Grip, to: Target): string {
    const { rules, state } = this.#game;
    const reason = this.#words.refusal(rules, state, { from, to, count })!;
    const mustGoCardByCard =
      isColumn(from) && isBuiltRun(rules, state, from, count) && liftRefusal(rules, state, from, count);
    return mustGoCardByCard ? this.#words.say('no-room', { reason }) : reason;
  }

  #explainFaceDown({ pile }: Spot): void {
    if (isColumn(pile) && pileContents(this.#game.state, pile).hidden) {
      this.#with.notices.refuse(this.#words.say('face-down'));
    }
  }

  #explainNowhere(grip: Grip): void {
    const { notices } = this.#with;
    const words = this.#words;
    const { rules, state } = this.#game;
    const code = liftRefusal(rules, state, grip.from, grip.cards.length);
    if (code) return notices.refuse(words.say(code));
    // An open space that will not take the card is the rule that a newcomer trips over.
    const space = state.columns.findIndex(({ cards }) => !cards.length);
    const spaceRule = space < 0 || grip.routes.length ? '' : ` ${this.#whyNot(grip, space)}`;
    notices.refuse(words.say('nowhere', { card: words.card(grip.cards[0]!) }) + spaceRule);
  }
}
