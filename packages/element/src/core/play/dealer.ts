import { dailyDeal, randomDeal, type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { SolverClient } from '../../worker/solver-client.ts';
import { isDailyWord, type Setup } from '../config/setup.ts';
import { hasWinnableDaily } from '../daily/listed-games.ts';
import { beginSession, newScorecard, type Session } from '../game/session.ts';
import { type ChosenStart, leadsInto, sameStart, type Start } from '../game/start.ts';
import type { Lazy } from '../lazy.ts';
import { noteShownDaily, shownDaily } from '../storage/daily-saves.ts';
import { saveName } from '../storage/saves.ts';
import { readSnapshot, type StoredGame } from '../storage/stored-game.ts';
import { type Activity, isGuided, isOwnGame, PLAYING, SHOWING } from '../table/activity.ts';
import type { Entrance, Table } from '../table/table.ts';
import { Puzzle } from './puzzle.ts';
import { replayOn } from './replay.ts';

/** A winnable deal that has yet to be found. */
interface PendingDeal {
  readonly rules: Rules;
  /** A number to try before any other. */
  readonly first?: string;
  /** The date whose deal is being looked up. Without one, the solver must search. */
  readonly daily?: string;
}

const sameRules = (a: Pick<Start, 'rules'>, b: typeof a): boolean => rulesKey(a.rules) === rulesKey(b.rules);

const answersOf = ({ solution }: Setup): string | undefined => solution?.map(({ moves }) => moves).join('/');

const sameGame = (a: Setup, b: Setup): boolean =>
  sameStart(a, b) && a.replay === b.replay && sameRules(a, b) && answersOf(a) === answersOf(b);

const namesGame = ({ deal }: Setup): boolean => !!deal && deal !== 'winnable';

/** Decides which game is on the table: the one in the attributes, a saved one, or a new deal. */
export class Dealer {
  readonly #table: Table;
  readonly #solver: Lazy<SolverClient>;
  /** The replay or the puzzle that the attributes describe, if they describe one. */
  #authored?: Activity;
  #pendingDeal?: PendingDeal;

  constructor(table: Table, solver: Lazy<SolverClient>) {
    this.#table = table;
    this.#solver = solver;
  }

  /** Set while the table is empty, and waits for the solver to find a winnable deal. */
  get dealToFind(): PendingDeal | undefined {
    return this.#pendingDeal?.daily ? undefined : this.#pendingDeal;
  }

  /** Those of the game on the table. After a `restore`, they need not be the attributes'. */
  get rules(): Rules {
    return (this.#table.session?.start ?? this.#pendingDeal ?? this.#setup).rules;
  }

  /** The value of `deal` that the Daily deal button stands for. */
  get dailyDeal(): string {
    const isWinnable = this.#table.display.dailyDeal === 'winnable' && hasWinnableDaily(this.rules);
    return isWinnable ? 'daily-winnable' : 'daily';
  }

  /** Whether the player has moves on the table that a restart would lose. */
  get hasPlayToLose(): boolean {
    return isOwnGame(this.#table.activity) && !!this.#table.session?.inProgress;
  }

  /** Whether `newGame(chosen)` would lose them. It does not if the two games have a save each. */
  newGameLosesPlay(chosen?: ChosenStart): boolean {
    const { autosave, session } = this.#table;
    const usesAnotherSave = session?.start.daily || isDailyWord(chosen?.deal);
    const isKept = autosave.isSaved && (usesAnotherSave || this.#savedAsChosen(chosen));
    return this.hasPlayToLose && !isKept;
  }

  /** The player's own game, if a daily deal is on the table and `newGame(chosen)` would need that game's save. */
  gameInTheWay(chosen?: ChosenStart): StoredGame | undefined {
    if (this.#table.session?.start.daily === undefined || isDailyWord(chosen?.deal)) return undefined;
    const own = this.#savedAsChosen(chosen) ? undefined : this.#usualSave(this.rules);
    return own?.session.inProgress ? own : undefined;
  }

  /** Starts the game that the attributes now describe, unless it is the one that they described `last`. */
  followAttributes(last: Setup | undefined): void {
    const setup = this.#setup;
    const gameKept = !!last && sameGame(last, setup);
    if (!gameKept) this.#authored = this.#activityOf(setup);
    if (!gameKept || last.storageKey !== setup.storageKey) this.#openSetup(last, gameKept);
    this.#beginActivity();
  }

  /** Goes back to the start of the game on the table. */
  restart(): void {
    this.#change(() => {
      const { config, notices, session, words } = this.#table;
      if (!session || !config.allows('restart')) return;
      const { stage } = session.scorecard;
      // After a win it is a new game. Either way, having seen the cards is help of the same kind as an undo.
      const scorecard = stage === 'won' || stage === 'watched' ? newScorecard() : session.scorecard;
      scorecard.usedUndo ||= stage !== 'fresh';
      notices.announce(words.say('restarted'));
      this.#show(beginSession(session.start, this.#setup.replay, scorecard), 'appear');
    });
  }

  /**
   * Leaves the game on the table for the chosen one, or else for the page's position or a random deal.
   * A game in the way is replaced only if the player has agreed to that.
   */
  newGame(chosen?: ChosenStart, replacesOwn = false): void {
    this.#change(() => {
      const table = this.#table;
      if (!chosen && table.newGameRestarts) return this.restart();
      const { rules } = this;
      table.saveClock();
      const saved = this.#savedAsChosen(chosen);
      if (saved) return chosen ? this.#resumeAt(chosen, saved) : this.resume(saved);
      const own = replacesOwn && this.gameInTheWay(chosen);
      if (own) table.autosave.allowReplacing(own);

      table.notices.announce(table.words.say('started'));
      const { deal, position, moves = [] } = chosen ?? this.#pagesOwnStart ?? {};
      if (isDailyWord(deal)) this.#openDaily(deal, rules, 'deal');
      else if (deal ? deal === 'winnable' : table.display.winnableOnly) this.#wait({ rules });
      else this.#begin({ rules, deal: deal ?? randomDeal(), position, moves }, 'deal');
    });
  }

  /** Goes from a daily deal to the usual save, or to a new game if there is none. */
  leaveDaily(): void {
    this.#change(() => {
      this.#table.saveClock();
      const saved = this.#usualSave(this.rules);
      if (saved) this.resume(saved);
      else this.newGame();
    });
  }

  resume(saved: StoredGame): void {
    this.#change(() => {
      this.#table.autosave.adopt(saved);
      this.#show(saved.session, 'resume');
    });
  }

  /** Leaves the game on the table for the saved one that is in its way. */
  resumeOtherGame(): void {
    const { conflict } = this.#table.autosave;
    if (conflict) this.resume(conflict);
  }

  /** Gives up that saved game for the one on the table. */
  replaceOtherGame(): void {
    const { autosave } = this.#table;
    this.#change(() => {
      if (autosave.conflict) autosave.allowReplacing(autosave.conflict);
      this.#table.markChanged();
    });
  }

  /** Puts a game that the page has kept on the table. Throws, and changes nothing, if it or an attribute is wrong. */
  restore(snapshot: unknown): void {
    const { autosave, config } = this.#table;
    if (config.error) throw config.error;
    const session = readSnapshot(snapshot);
    this.#change(() => {
      const saved = autosave.find(saveName(session.start));
      if (saved?.save.id === session.scorecard.id) autosave.allowReplacing(saved);
      this.#show(session, 'restore');
    });
  }

  /** Has the solver look at a deal that the player has yet to begin, and find another unless it can be won. */
  ensureWinnable(): void {
    const { autosave, session } = this.#table;
    if (session?.scorecard.stage !== 'fresh' || autosave.isOnlyLookingAt(session)) return;
    const { rules, deal, position, moves, daily, winnable } = session.start;
    if (!position && !moves.length && !daily && !winnable) this.#wait({ rules, first: deal });
  }

  /** Ends the solver's search for a deal. */
  dealFound(deal: string, winnable: boolean): void {
    this.#table.notices.announce(this.#table.words.say('started'));
    this.#begin({ rules: this.rules, deal, moves: [], winnable }, 'deal');
  }

  get #setup(): Setup {
    return this.#table.config.setup!;
  }

  /** New game leads back to the page's own position, unless a second try at it is forbidden. */
  get #pagesOwnStart(): ChosenStart | undefined {
    const setup = this.#setup;
    return setup.position && sameRules(setup, this) && this.#table.config.allows('restart')
      ? setup
      : undefined;
  }

  /** The saved game at the page's position, where there is no second try. Replacing it would give one, at a reload. */
  get #onlyTry(): StoredGame | undefined {
    const setup = this.#setup;
    return setup.position && !this.#table.config.allows('restart') ? this.#savedAs(setup) : undefined;
  }

  /** While an attribute is wrong, the game is kept as it is. */
  #change(apply: () => void): void {
    if (!this.#table.config.error) this.#table.change(apply);
  }

  #activityOf({ replay, solution }: Setup): Activity | undefined {
    return replay ? replayOn(this.#table) : solution && new Puzzle(this.#table, this.#solver);
  }

  /** A puzzle holds only for the game that it was set in. */
  #beginActivity(): void {
    const table = this.#table;
    const { activity, display, session } = table;
    const setup = this.#setup;
    const isSetGame = !!session && sameStart(session.start, setup) && sameRules(session.start, setup);
    if (this.#authored && (setup.replay || isSetGame)) table.begin(this.#authored);
    else if (display.mode === 'view') table.begin(SHOWING);
    else if (!isGuided(activity)) table.begin(PLAYING);
  }

  #openSetup(last: Setup | undefined, gameKept: boolean): void {
    const table = this.#table;
    const { session } = table;
    const setup = this.#setup;
    const { rules, deal, position, moves, storageKey } = setup;
    table.saveClock();
    if (table.storage.open(storageKey)) {
      table.autosave.reset();
      table.config.setPreferences(table.settings.load());
    }

    const named = gameKept && session?.start.daily && isDailyWord(deal) ? session.start : setup;
    const saved = namesGame(setup) ? this.#savedAs(named) : this.#lastShown(rules);
    if (saved) return this.#resumeAt(named, saved);
    // The game goes on when saving is only turned on or off. It never goes from one key's records into another's.
    if (gameKept && !(last!.storageKey && storageKey)) return session && table.autosave.save(session);

    const entrance = last ? 'deal' : 'appear';
    if (isDailyWord(deal)) return this.#openDaily(deal, rules, entrance);
    const onlyRulesChanged = !!last && sameStart(last, setup) && !gameKept && !setup.solution;
    const dealInPlay = onlyRulesChanged && !moves.length && !position ? session?.start.deal : undefined;
    if (namesGame(setup)) this.#visit({ rules, deal: dealInPlay ?? deal!, position, moves }, entrance);
    else if (deal || table.display.winnableOnly) this.#wait({ rules, first: dealInPlay });
    else this.#begin({ rules, deal: dealInPlay ?? randomDeal(), moves }, entrance);
  }

  #usualSave(rules: Rules): StoredGame | undefined {
    return this.#table.autosave.find(saveName({ rules }));
  }

  /** The saved game that a start names. */
  #savedAs(start: ChosenStart & Pick<Start, 'rules'>): StoredGame | undefined {
    const { rules } = start;
    const deal = start.deal === 'daily' ? dailyDeal() : start.deal;
    const asDaily = this.#table.autosave.find(saveName({ rules, deal, daily: 'any date' }));
    return [asDaily, this.#usualSave(rules)].find(
      (saved) => saved && leadsInto({ ...start, deal }, saved.session),
    );
  }

  /** A number that the player chooses is dealt afresh, unless it is that of a daily deal. */
  #savedAsChosen(chosen?: ChosenStart): StoredGame | undefined {
    if (!chosen) return this.#onlyTry;
    const saved = this.#savedAs({ ...chosen, rules: this.rules });
    const isOwnLink = !!chosen.moves?.length && !!saved && !sameStart(chosen, saved.save.start);
    return isOwnLink || saved?.save.start.daily ? saved : undefined;
  }

  /** The game to go on with when none is named. */
  #lastShown(rules: Rules): StoredGame | undefined {
    const { autosave, storage } = this.#table;
    const name = shownDaily(storage.tabStore, { rules });
    const daily = name ? autosave.find(name) : undefined;
    return daily?.session.inProgress ? daily : this.#usualSave(rules);
  }

  /** Resumes the game that a link leads into, and says why the position is not the link's if it is not. */
  #resumeAt(link: ChosenStart, saved: StoredGame): void {
    const { start, game } = saved.session;
    const hasPlayedOn = link.moves?.length && link.moves.length !== game.moveCount && !sameStart(link, start);
    this.resume(saved);
    if (hasPlayedOn) this.#table.notices.say({ text: this.#table.words.say('own-link') });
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
      if (this.#pendingDeal === pending) this.#table.change(() => open(winnableDealOf(rules, daily)));
    });
    this.#table.reportIfFails(lookUp);
  }

  #wait(pending: PendingDeal): void {
    this.#pendingDeal = pending;
    this.#table.open(undefined, 'appear');
  }

  /** Starts a game in the place of the one that was on the table. */
  #begin(start: Start, entrance: Entrance): void {
    this.#show(beginSession(start, this.#setup.replay), entrance);
  }

  /** Starts a game that takes no other's place unasked. */
  #visit(start: Start, entrance: Entrance): void {
    const session = beginSession(start, this.#setup.replay);
    this.#table.autosave.visit(session);
    this.#show(session, entrance);
  }

  #show(session: Session, entrance: Entrance): void {
    const { start } = session;
    this.#pendingDeal = undefined;
    noteShownDaily(this.#table.storage.tabStore, start, !!start.daily && !namesGame(this.#setup));
    const isDealt = !start.position && !start.moves.length;
    this.#table.open(session, entrance === 'deal' && !isDealt ? 'appear' : entrance);
    this.#beginActivity();
  }
}
