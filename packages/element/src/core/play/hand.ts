import {
  ANY_FOUNDATION,
  asTarget,
  DRAW,
  dropRefusal,
  type GameView,
  isBuiltRun,
  isColumn,
  isFoundation,
  isStock,
  isTakeBack,
  isWaste,
  isWon,
  liftRefusal,
  type Move,
  type Pile,
  pileContents,
  refusalParams,
  type Target,
} from '@napoleon-solitaire/engine';
import type { Configuration } from '../config/configuration.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Notices } from '../notices/notices.ts';
import type { Words } from '../words/words.ts';
import type { Controller } from './controller.ts';
import { type Grip, gripAt, realChoices, type Route, routeTo } from './grip.ts';
import type { Spot } from '../game/spot.ts';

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
  #hasExplainedRuns = false;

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

  get #assisted(): boolean {
    return this.#with.config.display.runAssist === 'on';
  }

  /** What the player would have hold of at a spot. */
  gripAt(spot: Spot): Grip | undefined {
    return gripAt(this.#game.rules, this.#game.state, spot, this.#assisted);
  }

  draw(): void {
    this.release();
    this.#play(DRAW);
  }

  /** Sends a card to its place, marks its places where there is a choice, or chooses one of those. */
  tap(spot: Spot): void {
    if (isStock(spot.pile)) return this.draw();
    const { held } = this;
    const grip = this.gripAt(spot);
    const choices = grip ? realChoices(this.#game.state, grip) : [];
    if (held && spot.pile !== held.spot.pile) {
      const meansAnotherCard = choices.length && !isFoundation(spot.pile) && !routeTo(held, spot.pile);
      if (!meansAnotherCard) return this.drop(held, spot.pile);
    }
    this.release();
    if (!grip) return this.explainCovered(spot);
    const again = held?.spot.pile === grip.spot.pile && held.spot.index === grip.spot.index;
    if (!choices.length) this.#explainNowhere(grip);
    // A stray tap must not undo the banking of a card.
    else if (again || (choices.length === 1 && !isTakeBack(grip.from))) this.#send(grip, choices[0]!.to);
    else this.#hold(grip, choices);
  }

  /** Picks cards up without moving them, or puts the held ones down here. */
  pickOrPut(spot: Spot): void {
    const { held } = this;
    if (isStock(spot.pile)) return this.draw();
    if (held) return this.drop(held, spot.pile);
    const grip = this.gripAt(spot);
    if (grip) this.#hold(grip, []);
    else this.explainCovered(spot);
  }

  /** Sends the held card to a foundation, or else the one at this spot. */
  bank(spot: Spot): void {
    const grip = this.held ?? this.gripAt(spot);
    if (!grip) return this.explainCovered(spot);
    this.release();
    this.#send(grip, ANY_FOUNDATION);
  }

  /** Puts cards down on a pile. */
  drop(grip: Grip, pile: Pile): void {
    if (pile === grip.spot.pile) return this.putBack();
    this.release();
    const to = asTarget(pile);
    if (to === undefined) this.#with.notices.refuse(this.#words.say('to-waste'));
    else this.#send(grip, to);
  }

  /** Says why a card that lies under others cannot be picked up. */
  explainCovered({ pile, index }: Spot): void {
    const { cards, hidden } = pileContents(this.#game.state, pile);
    const { notices } = this.#with;
    if (isColumn(pile) && index >= 0 && index < hidden) notices.refuse(this.#words.say('face-down'));
    if (isWaste(pile) && index < cards.length - 1) notices.refuse(this.#words.say('buried'));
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

  #hold(grip: Grip, choices: readonly Route[]): void {
    const words = this.#words;
    this.#held = { grip, positionId: this.#with.controller.positionId };
    const places = choices.map(({ to }) => words.place(to)).join(', ');
    this.#with.announcer.say(
      words.say(places ? 'choose' : 'lifted', { card: words.cards(grip.cards), places }),
    );
  }

  #send(grip: Grip, to: Target): void {
    const { controller, notices } = this.#with;
    const plan = routeTo(grip, to)?.plan;
    if (plan?.length === 1) this.#play(plan[0]!);
    // The setting may have been turned off since the cards were picked up.
    else if (!plan || !this.#assisted) notices.refuse(this.#whyNot(grip, to));
    else if (this.#hasExplainedRuns) controller.playGesture(plan);
    else this.#playAndExplainRun(grip, plan);
  }

  #play(move: Move): void {
    const reason = this.#words.refusal(this.#game.rules, this.#game.state, move);
    if (reason) this.#with.notices.refuse(reason);
    else this.#with.controller.playGesture([move]);
  }

  /** The first run that goes card by card comes with the rule that it is keeping. */
  #playAndExplainRun({ from, cards }: Grip, plan: readonly Move[]): void {
    const { announcer, controller, notices } = this.#with;
    const words = this.#words;
    const reason = words.say(liftRefusal(this.#game.rules, this.#game.state, from, cards.length)!);
    const expected = controller.positionId + 1;
    controller.playGesture(plan);
    if (controller.positionId !== expected || isWon(this.#game.state) || controller.loss) return;
    this.#hasExplainedRuns = true;
    const narration = announcer.text;
    const text = words.say('run-assisted', { reason, count: plan.length });
    notices.remark({ text });
    announcer.say(`${narration} ${text}`);
  }

  #whyNot({ from, cards }: Grip, to: Target): string {
    const { rules, state } = this.#game;
    const words = this.#words;
    const move = { from, to, count: cards.length };
    const reason = words.refusal(rules, state, move)!;
    const mustGoCardByCard =
      isColumn(from) &&
      isBuiltRun(rules, state, from, move.count) &&
      liftRefusal(rules, state, from, move.count);
    if (!mustGoCardByCard) return reason;
    // Where the run's first card is not welcome, it makes no difference how the run would travel.
    const code = dropRefusal(rules, state, move, cards[0]!);
    const name = words.card.bind(words);
    if (code) return words.say(code, { ...refusalParams(rules, state, move, name), card: name(cards[0]!) });
    return this.#assisted ? words.say('no-room', { reason }) : reason;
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
