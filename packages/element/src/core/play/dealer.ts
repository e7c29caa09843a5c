import { dailyDeal, randomDeal, type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Configuration } from '../config/configuration.ts';
import type { Setup } from '../config/setup.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Keeper } from '../storage/keeper.ts';
import type { Controller } from './controller.ts';
import { beginSession, type ChosenStart, newScorecard, type Session, type Start } from './session.ts';

interface PendingDeal {
  readonly rules: Rules;
  /** A number to try before any other. */
  readonly first?: string;
}

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly controller: Controller;
  readonly keeper: Keeper;
}

const sameStart = (a: Pick<Setup, 'deal' | 'position' | 'moves'>, b: typeof a): boolean =>
  a.deal === b.deal && a.position === b.position && a.moves.join() === b.moves.join();

const sameGame = (a: Setup, b: Setup): boolean =>
  sameStart(a, b) && a.replay === b.replay && rulesKey(a.rules) === rulesKey(b.rules);

/** The deal number that the attributes ask for, if they ask for one. */
function namedDeal({ deal }: Setup): string | undefined {
  if (deal === 'daily') return dailyDeal();
  return deal === 'winnable' ? undefined : deal;
}

/** Decides which game is on the table: the one in the attributes, a saved one, or a new deal. */
export class Dealer {
  readonly #with: Collaborators;
  #setup?: Setup;
  #pendingDeal?: PendingDeal;

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  /** Set while the table is empty because a winnable deal has yet to be found. */
  get pendingDeal(): PendingDeal | undefined {
    return this.#pendingDeal;
  }

  /** Whether `newGame()` would only start this game again, as in a replay or at the host's own position. */
  get newGameRestarts(): boolean {
    const setup = this.#setup;
    const { session } = this.#with.controller;
    return !!setup && !!session && (setup.replay || (!!setup.position && sameStart(session.start, setup)));
  }

  /** Starts the game that the setup describes, unless it describes the same game as the last. */
  configure(setup: Setup): void {
    const { controller, keeper } = this.#with;
    const { session } = controller;
    const last = this.#setup;
    const gameKept = !!last && sameGame(last, setup);
    if (gameKept && last.storageKey === setup.storageKey) return;

    // A game that could not be saved is gone for good. One that was can be resumed.
    if (session && keeper.conflictingSave) keeper.abandon(session);
    else if (session) keeper.saveClock(session);
    this.#setup = setup;
    keeper.open(setup.storageKey);

    const { rules, position, moves } = setup;
    const deal = namedDeal(setup);
    const saved = keeper.load(rules);
    if (saved && (!deal || sameStart(saved.start, { deal, position, moves }))) return this.resume(saved);
    // The game goes on when saving is only turned on or off. It never goes from one key's records into another's.
    if (gameKept && !(last.storageKey && setup.storageKey)) return session && keeper.save(session);

    const onlyRulesChanged = !!last && sameStart(last, setup) && !gameKept;
    const dealInPlay = onlyRulesChanged && !moves.length && !position ? session?.start.deal : undefined;
    if (setup.deal === 'winnable') this.#wantWinnable(dealInPlay);
    else this.#begin({ rules, deal: dealInPlay ?? deal ?? randomDeal(), position, moves }, !!last);
  }

  resume(saved: Session): void {
    this.#pendingDeal = undefined;
    this.#with.controller.putOnTable(saved, 'resume');
  }

  restart(): void {
    const { announcer, config, controller } = this.#with;
    const { session } = controller;
    if (!session) return;
    const { stage } = session.scorecard;
    // After a win it is a new game. Either way, having seen the cards is help of the same kind as an undo.
    const scorecard = stage === 'won' || stage === 'watched' ? newScorecard() : session.scorecard;
    scorecard.usedUndo ||= stage !== 'fresh';
    announcer.say(config.words.say('restarted'));
    controller.putOnTable(beginSession(session.start, this.#setup!.replay, scorecard), 'appear');
  }

  /** Leaves the game on the table for the chosen one, or else for the host's position or a random deal. */
  newGame(chosen?: ChosenStart): void {
    if (!chosen && this.newGameRestarts) return this.restart();
    const { announcer, config, controller, keeper } = this.#with;
    const { rules, deal, position, moves } = this.#setup!;
    if (controller.session) keeper.abandon(controller.session);
    announcer.say(config.words.say('started'));
    if (!chosen && deal === 'winnable') return this.#wantWinnable();
    const start = chosen ?? (position ? { deal, position, moves } : {});
    this.#begin({ rules, deal: randomDeal(), moves: [], ...start }, true);
  }

  #wantWinnable(first?: string): void {
    this.#pendingDeal = { rules: this.#setup!.rules, first };
    this.#with.controller.putOnTable(undefined, 'appear');
  }

  #begin(start: Start, animate: boolean): void {
    this.#pendingDeal = undefined;
    const isFreshDeal = !start.position && !start.moves.length;
    const session = beginSession(start, this.#setup!.replay);
    this.#with.controller.putOnTable(session, animate && isFreshDeal ? 'deal' : 'appear');
  }
}
