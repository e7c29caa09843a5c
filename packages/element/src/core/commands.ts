import { SolitaireError } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Advisor, Effort } from './advice/advisor.ts';
import type { Given } from './config/attributes.ts';
import type { GameLinker } from './config/configuration.ts';
import { readNamedGame } from './text/game.ts';
import { CHANGE } from './events.ts';
import type { Topic } from './notices/notice.ts';
import { storageNotice } from './notices/storage-notice.ts';
import type { Parts } from './parts.ts';
import type { Hand } from './play/hand.ts';
import type { ChosenStart } from './game/start.ts';
import { SavingCommands } from './storage/saving-commands.ts';
import type { MessageKey, Messages } from './words/messages.ts';

/** Every way to change a table. The element's methods, its buttons, keys and gestures all end here. */
export class Commands {
  /** What the player does with the cards. Call these only while the table is playable. */
  readonly hand: Omit<Hand, 'held'>;
  readonly saving: SavingCommands;

  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.hand = parts.hand;
    this.saving = new SavingCommands(parts);
  }

  // The page

  setMessages(messages: Messages | null | undefined): void {
    this.#parts.config.setMessages(messages);
  }

  /** What the table has said in one language does not stay on show in another. */
  setLanguage(lang: string): void {
    if (this.#parts.config.setLanguage(lang)) this.#parts.notices.clear();
  }

  setGameLinker(linker: GameLinker | null | undefined): void {
    this.#parts.config.setGameLinker(linker);
  }

  /** Takes in all the attributes as they now stand. */
  configure(given: Given): void {
    const parts = this.#parts;
    const { advisor, config, controller, dealer, settings } = parts;
    const [lastError, lastSession] = [config.error, controller.session];
    const { forbidden } = config.display;
    const setup = config.setAttributes(given, settings.chosen);
    if (!setup) {
      const error = config.error!;
      if (error.message !== lastError?.message) parts.reportError(error.code, (words) => words.error(error));
      if (!lastError) parts.emit(CHANGE);
      return;
    }
    // Help that has just been forbidden may be under way, or on show.
    if (config.display.forbidden.some((aid) => !forbidden.includes(aid))) {
      advisor.stopAll();
      parts.puzzle.playback.pause();
      parts.notices.clear();
    }
    dealer.configure(setup);
    parts.commentary.configured(controller.session !== lastSession);
    parts.applyPreferences();
    if (controller.session !== lastSession) parts.replay.pause();
    else if (lastError) parts.emit(CHANGE);
    if (config.display.mode !== 'play') advisor.loaded?.endLesson();
    if (controller.active) parts.reportIfFails(advisor.coachOrFindDeal());
  }

  /** Whether the table is in a page and showing its cards. One that is not keeps no timer and no worker. */
  setActive(active: boolean): void {
    const { advisor, controller, notices, replay } = this.#parts;
    if (active === controller.active) return;
    controller.setActive(active);
    if (active) return;
    replay.pause();
    this.#parts.puzzle.stop();
    advisor.stopAll();
    notices.clear();
    this.#parts.saveClock();
  }

  /** Whether the page is in the background, or being left. */
  setHidden(hidden: boolean): void {
    this.#parts.controller.setHidden(hidden);
    if (!hidden) return this.saving.follow();
    this.pausePlayback();
    this.#parts.saveClock();
  }

  transitionShown(): void {
    this.#parts.controller.transitionShown();
  }

  /** Tells the player and the page if work that nobody awaits should fail. */
  reportIfFails(work: Promise<unknown>): void {
    this.#parts.reportIfFails(work);
  }

  // The game

  /** A move from script. Throws if it is illegal, or if there is no game to play it in. */
  play(move: string): void {
    const { config, controller } = this.#parts;
    if (!this.#ready()) throw config.error;
    if (!controller.session) throw new SolitaireError('no-game');
    controller.play(move);
  }

  undo(turns = 1): boolean {
    return this.#readyFor('undo') && this.#parts.controller.undo(turns);
  }

  redo(turns = 1): boolean {
    return this.#readyFor('redo') && this.#parts.controller.redo(turns);
  }

  restart(): void {
    if (this.#readyFor('restart')) this.#parts.dealer.restart();
  }

  newGame(chosen?: ChosenStart, replacesOwn = false): void {
    const { dealer } = this.#parts;
    if (!this.#ready()) return;
    if (!chosen && dealer.newGameRestarts) this.restart();
    else dealer.newGame(chosen, replacesOwn);
  }

  /** Starts the game that a value of the `deal` attribute names. Throws if it is wrong. */
  newDeal(deal: unknown): void {
    if (this.#ready()) this.newGame(readNamedGame({ ...this.#parts.dealer.rules, deal }));
  }

  leaveDaily(): void {
    if (this.#ready()) this.#parts.dealer.leaveDaily();
  }

  finish(): void {
    if (this.#ready()) this.#parts.controller.finish();
  }

  /** Stops the clock and hides the cards, or starts it again. */
  setPaused(paused: boolean): void {
    if (!this.#ready()) return;
    if (paused) this.pausePlayback();
    this.#parts.controller.setPaused(paused);
  }

  togglePause(): void {
    this.setPaused(!this.#parts.controller.paused);
  }

  // A replay, or a watched win

  startPlayback(): void {
    this.#parts.playback.play();
  }

  pausePlayback(): void {
    this.#parts.playback.pause();
  }

  stepPlayback(): void {
    this.#parts.playback.step();
  }

  /** Goes to the position after so many turns of a replay. */
  seek(turns: number): void {
    this.pausePlayback();
    const by = turns - (this.#parts.controller.session?.done.length ?? turns);
    if (by > 0) this.redo(by);
    else if (by < 0) this.undo(-by);
  }

  showSolution(): void {
    if (this.#readyFor('show-me')) this.#parts.puzzle.show();
  }

  // The solver

  hint(options?: Pick<SolveOptions, 'signal'>): Promise<Suggestion | undefined> {
    return this.#ask('hint', (advisor) => advisor.hint(options ?? {}));
  }

  async solve(options?: SolveOptions): Promise<SolveResult> {
    const result = await this.#ask('solve', (advisor) => advisor.solve(options ?? {}));
    return result ?? { verdict: 'unknown' };
  }

  async review(options?: SolveOptions): Promise<Review> {
    return (await this.#ask('review', (advisor) => advisor.review(options ?? {}))) ?? {};
  }

  askForVerdict(effort: Effort): void {
    this.reportIfFails(this.#ask('solve', (advisor) => advisor.askForVerdict(effort)));
  }

  askForReview(effort: Effort): void {
    this.reportIfFails(this.#ask('review', (advisor) => advisor.askForReview(effort)));
  }

  cancelSearches(): void {
    this.#parts.advisor.loaded?.cancelSearches();
  }

  watchWin(): void {
    if (this.#parts.config.allows('watch')) this.#parts.advisor.loaded?.startWatching('win');
  }

  watchPlan(): void {
    if (this.#parts.config.allows('show-plan')) this.#parts.advisor.loaded?.startWatching('plan');
  }

  undoPlan(): void {
    this.#parts.advisor.loaded?.watch?.takeBack();
  }

  tryAgain(): void {
    this.#parts.advisor.loaded?.postMortem?.tryAgain();
  }

  showAnswer(): void {
    this.#parts.advisor.loaded?.postMortem?.showAnswer();
  }

  /** Ends a watched line or a review, and leaves the game to the player. */
  takeOver(): void {
    const { advisor } = this.#parts;
    advisor.loaded?.endLesson();
    this.reportIfFails(advisor.coachOrFindDeal());
  }

  // Notices

  dismissRemark(): void {
    this.#parts.notices.dismissRemark();
  }

  closeNotice(topic: Topic): void {
    const { notices } = this.#parts;
    const close: Record<Topic, () => void> = {
      game: () => notices.closeGameNotice(),
      verdict: () => notices.clear(),
      search: () => this.cancelSearches(),
      watch: () => this.takeOver(),
      review: () => this.takeOver(),
      storage: () => notices.foldStorageNotice(storageNotice(this.#parts)),
    };
    close[topic]();
  }

  unfoldStorageNotice(): void {
    this.#parts.notices.foldStorageNotice(undefined);
  }

  /** Brings the table up to date with its save. False while an attribute is wrong: the game is then kept as it is. */
  #ready(): boolean {
    this.saving.follow();
    return !this.#parts.config.error;
  }

  #readyFor(control: MessageKey): boolean {
    return this.#ready() && this.#parts.config.allows(control);
  }

  /** A forbidden question gets no answer. */
  #ask<Answer>(
    control: MessageKey,
    question: (advisor: Advisor) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { advisor, config } = this.#parts;
    return config.allows(control) ? advisor.ask(question) : Promise.resolve(undefined);
  }
}
