import { dailyDeal, randomDeal, type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Configuration } from '../config/configuration.ts';
import { isDailyWord, type Setup } from '../config/setup.ts';
import type { Announcer } from '../notices/announcer.ts';
import { noteShownDaily, shownDaily } from '../storage/daily-saves.ts';
import type { GuardedStore } from '../storage/guarded-store.ts';
import type { Keeper } from '../storage/keeper.ts';
import { saveName } from '../storage/saves.ts';
import type { StoredGame } from '../storage/stored-game.ts';
import type { Controller, Entrance } from './controller.ts';
import { beginSession, newScorecard, type Session } from '../game/session.ts';
import { type ChosenStart, leadsInto, sameStart, type Start } from '../game/start.ts';

/** A winnable deal that has yet to be found. */
interface PendingDeal {
  readonly rules: Rules;
  /** A number to try before any other. */
  readonly first?: string;
  /** The date whose deal is being looked up. Without one, the solver must search. */
  readonly daily?: string;
}

interface Collaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly controller: Controller;
  readonly storage: GuardedStore;
  readonly keeper: Keeper;
  openStorage(storageKey: string | undefined): void;
  reportIfFails(work: Promise<unknown>): void;
}

const sameRules = (a: Pick<Start, 'rules'>, b: typeof a): boolean => rulesKey(a.rules) === rulesKey(b.rules);

const answersOf = ({ solution }: Setup): string | undefined => solution?.map(({ moves }) => moves).join('/');

const sameGame = (a: Setup, b: Setup): boolean =>
  sameStart(a, b) && a.replay === b.replay && sameRules(a, b) && answersOf(a) === answersOf(b);

const namesGame = ({ deal }: Setup): boolean => !!deal && deal !== 'winnable';

/** Decides which game is on the table: the one in the attributes, a saved one, or a new deal. */
export class Dealer {
  readonly #with: Collaborators;
  #setup?: Setup;
  #pendingDeal?: PendingDeal;

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  /** Set while the table is empty for want of one. */
  get pendingDeal(): PendingDeal | undefined {
    return this.#pendingDeal;
  }

  get wantsSolver(): boolean {
    return !!this.#pendingDeal && !this.#pendingDeal.daily;
  }

  /** Those of the game on the table. After a `restore`, they need not be the attributes'. */
  get rules(): Rules {
    return (this.#with.controller.session?.start ?? this.#pendingDeal ?? this.#setup!).rules;
  }

  /** Whether `newGame()` would only start this game again, as in a replay, a puzzle or at the host's own position. */
  get newGameRestarts(): boolean {
    const setup = this.#setup;
    const { session } = this.#with.controller;
    if (!setup || !session) return false;
    return setup.replay || (!!(setup.position ?? setup.solution) && sameStart(session.start, setup));
  }

  /** Whether the game on the table would still be saved after `newGame(chosen)`. */
  keepsGame(chosen?: ChosenStart): boolean {
    const { controller, keeper } = this.#with;
    const usesAnotherSave = controller.session?.start.daily || isDailyWord(chosen?.deal);
    return keeper.isSaved && !!(usesAnotherSave || (chosen && this.#savedAsChosen(chosen)));
  }

  /** The player's own game, if a daily deal is on the table and `newGame(chosen)` would need that game's save. */
  gameInTheWay(chosen?: ChosenStart): StoredGame | undefined {
    const { controller, keeper } = this.#with;
    if (controller.session?.start.daily === undefined || isDailyWord(chosen?.deal)) return undefined;
    const own =
      chosen && this.#savedAsChosen(chosen) ? undefined : keeper.find(saveName({ rules: this.rules }));
    return own?.session.inProgress ? own : undefined;
  }

  /** Starts the game that the setup describes, unless it describes the same game as the last. */
  configure(setup: Setup): void {
    const { config, controller, keeper } = this.#with;
    const { session } = controller;
    const last = this.#setup;
    const gameKept = !!last && sameGame(last, setup);
    if (gameKept && last.storageKey === setup.storageKey) return;

    if (session) keeper.saveClock(session);
    this.#setup = setup;
    this.#with.openStorage(setup.storageKey);

    const { rules, deal, position, moves } = setup;
    const named = gameKept && session?.start.daily && isDailyWord(deal) ? session.start : setup;
    const saved = namesGame(setup) ? this.#savedAs(named) : this.#lastShown(rules);
    if (saved) return this.#resumeAt(named, saved);
    // The game goes on when saving is only turned on or off. It never goes from one key's records into another's.
    if (gameKept && !(last.storageKey && setup.storageKey)) return session && keeper.save(session);

    const entrance = last ? 'deal' : 'appear';
    if (isDailyWord(deal)) return this.#openDaily(deal, rules, entrance);
    const onlyRulesChanged = !!last && sameStart(last, setup) && !gameKept && !setup.solution;
    const dealInPlay = onlyRulesChanged && !moves.length && !position ? session?.start.deal : undefined;
    if (namesGame(setup)) this.#visit({ rules, deal: dealInPlay ?? deal!, position, moves }, entrance);
    else if (deal || config.display.winnableOnly) this.#wait({ rules, first: dealInPlay });
    else this.#begin({ rules, deal: dealInPlay ?? randomDeal(), moves }, entrance);
  }

  resume(saved: StoredGame): void {
    this.#with.keeper.adopt(saved);
    this.#show(saved.session, 'resume');
  }

  /** Puts a game that the host has kept in the place of the one on the table. */
  restore(session: Session): void {
    const { keeper } = this.#with;
    const saved = keeper.find(saveName(session.start));
    if (saved?.save.id === session.scorecard.id) keeper.allowReplacing(saved);
    this.#show(session, 'restore');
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
    this.#show(beginSession(session.start, this.#setup!.replay, scorecard), 'appear');
  }

  /**
   * Leaves the game on the table for the chosen one, or else for the host's position or a random deal.
   * A game in the way is replaced only if the player has agreed to that.
   */
  newGame(chosen?: ChosenStart, replacesOwn = false): void {
    if (!chosen && this.newGameRestarts) return this.restart();
    const { announcer, config, controller, keeper } = this.#with;
    const { rules } = this;
    if (controller.session) keeper.saveClock(controller.session);
    const saved = chosen && this.#savedAsChosen(chosen);
    if (saved) return this.#resumeAt(chosen, saved);
    const own = replacesOwn && this.gameInTheWay(chosen);
    if (own) keeper.allowReplacing(own);

    announcer.say(config.words.say('started'));
    const setup = this.#setup!;
    const hostsOwn = setup.position && sameRules(setup, this) ? setup : undefined;
    const { deal, position, moves = [] } = chosen ?? hostsOwn ?? {};
    if (isDailyWord(deal)) this.#openDaily(deal, rules, 'deal');
    else if (deal ? deal === 'winnable' : config.display.winnableOnly) this.#wait({ rules });
    else this.#begin({ rules, deal: deal ?? randomDeal(), position, moves }, 'deal');
  }

  /** Goes from a daily deal to the usual save, or to a new game if there is none. */
  leaveDaily(): void {
    const { controller, keeper } = this.#with;
    if (controller.session) keeper.saveClock(controller.session);
    const saved = keeper.find(saveName({ rules: this.rules }));
    if (saved) this.resume(saved);
    else this.newGame();
  }

  /** Has the solver look at a deal that the player has yet to begin, and find another unless it can be won. */
  ensureWinnable(): void {
    const { controller, keeper } = this.#with;
    const { session } = controller;
    if (session?.scorecard.stage !== 'fresh' || keeper.isOnlyLookingAt(session)) return;
    const { rules, deal, position, moves, daily, winnable } = session.start;
    if (!position && !moves.length && !daily && !winnable) this.#wait({ rules, first: deal });
  }

  /** Ends the solver's search for a deal. */
  dealFound(deal: string, winnable: boolean): void {
    const { announcer, config } = this.#with;
    announcer.say(config.words.say('started'));
    this.#begin({ rules: this.rules, deal, moves: [], winnable }, 'deal');
  }

  /** The saved game that a start names. */
  #savedAs(start: ChosenStart & Pick<Start, 'rules'>): StoredGame | undefined {
    const { rules } = start;
    const deal = start.deal === 'daily' ? dailyDeal() : start.deal;
    return [saveName({ rules, deal, daily: 'any date' }), saveName({ rules })]
      .map((name) => this.#with.keeper.find(name))
      .find((saved) => saved && leadsInto({ ...start, deal }, saved.session));
  }

  /** A number that the player chooses is dealt afresh, unless it is that of a daily deal. */
  #savedAsChosen(chosen: ChosenStart): StoredGame | undefined {
    const saved = this.#savedAs({ ...chosen, rules: this.rules });
    const isOwnLink = !!chosen.moves?.length && !!saved && !sameStart(chosen, saved.save.start);
    return isOwnLink || saved?.save.start.daily ? saved : undefined;
  }

  /** The game to go on with when none is named. */
  #lastShown(rules: Rules): StoredGame | undefined {
    const { keeper, storage } = this.#with;
    const name = shownDaily(storage.tabStore, { rules });
    const daily = name ? keeper.find(name) : undefined;
    return daily?.session.inProgress ? daily : keeper.find(saveName({ rules }));
  }

  /** Resumes the game that a link leads into, and says why the position is not the link's if it is not. */
  #resumeAt(link: ChosenStart, saved: StoredGame): void {
    const { config, controller } = this.#with;
    const { start, game } = saved.session;
    const hasPlayedOn = link.moves?.length && link.moves.length !== game.moveCount && !sameStart(link, start);
    if (hasPlayedOn) controller.remarkAfter(() => this.resume(saved), { text: config.words.say('own-link') });
    else this.resume(saved);
  }

  #openDaily(word: 'daily' | 'daily-winnable', rules: Rules, entrance: Entrance): void {
    const daily = dailyDeal();
    const open = (deal: string): void => {
      const start = { rules, deal, moves: [], daily, winnable: word === 'daily-winnable' };
      const saved = this.#savedAs(start);
      if (saved) this.resume(saved);
      else this.#visit(start, entrance);
    };
    if (word === 'daily') return open(daily);
    const pending = { rules, daily };
    this.#wait(pending);
    const lookUp = import('../daily/winnable-deal.ts').then(({ winnableDealOf }) => {
      if (this.#pendingDeal === pending) open(winnableDealOf(rules, daily));
    });
    this.#with.reportIfFails(lookUp);
  }

  #wait(pending: PendingDeal): void {
    this.#pendingDeal = pending;
    this.#with.controller.putOnTable(undefined, 'appear');
  }

  /** Starts a game in the place of the one that was on the table. */
  #begin(start: Start, entrance: Entrance): void {
    this.#show(beginSession(start, this.#setup!.replay), entrance);
  }

  /** Starts a game that takes no other's place unasked. */
  #visit(start: Start, entrance: Entrance): void {
    const session = beginSession(start, this.#setup!.replay);
    this.#with.keeper.visit(session);
    this.#show(session, entrance);
  }

  #show(session: Session, entrance: Entrance): void {
    const { controller, storage } = this.#with;
    const { start } = session;
    this.#pendingDeal = undefined;
    noteShownDaily(storage.tabStore, start, !!start.daily && !namesGame(this.#setup!));
    const isDealt = !start.position && !start.moves.length;
    controller.putOnTable(session, entrance === 'deal' && !isDealt ? 'appear' : entrance);
  }
}
