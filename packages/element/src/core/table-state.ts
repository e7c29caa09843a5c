import { isWon, type SolitaireError } from '@napoleon-solitaire/engine';
import type { Omitted } from './config/annotations.ts';
import type { Commentary } from './authoring/commentary.ts';
import { oversights } from './config/oversights.ts';
import type { Solution } from './config/solution.ts';
import type { Display, Given } from './config/attributes.ts';
import type { GameLinker } from './config/configuration.ts';
import { hasWinnableDaily } from './daily/listed-games.ts';
import { gameNotice, withComment } from './notices/game-notice.ts';
import { hasButtons, type Notice, type Remark } from './notices/notice.ts';
import { storageNotice } from './notices/storage-notice.ts';
import type { Parts } from './parts.ts';
import type { Grip } from './play/grip.ts';
import type { SessionView } from './game/session.ts';
import type { Highlights } from './game/spot.ts';
import type { ChosenStart } from './game/start.ts';
import type { Transition } from './play/transition.ts';
import type { MessageKey } from './words/messages.ts';
import type { Words } from './words/words.ts';

/** All that the view may know. It is always current, and nothing can be changed through it. */
export class TableState {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get words(): Words {
    return this.#parts.config.words;
  }

  get display(): Display {
    return this.#parts.config.display;
  }

  /** What is wrong with the attributes. */
  get error(): SolitaireError | undefined {
    return this.#parts.config.error;
  }

  /** Absent while an attribute is wrong, or a winnable deal is being found. */
  get session(): SessionView | undefined {
    return this.error ? undefined : this.#parts.controller.session;
  }

  /** Differs after every turn, undo, redo or new game. */
  get positionId(): number {
    return this.#parts.controller.positionId;
  }

  get transition(): Transition {
    return this.#parts.controller.transition;
  }

  get paused(): boolean {
    return this.#parts.controller.paused;
  }

  /** Whether the cards answer to the player. */
  get playable(): boolean {
    return !!this.session && this.display.mode === 'play' && !this.paused;
  }

  get canAskSolver(): boolean {
    return this.playable && !isWon(this.session!.game.state) && !this.#parts.puzzle.isOpen;
  }

  /** False for a control that the host has forbidden. It then has no button and no key. */
  offers(control: MessageKey): boolean {
    const { config, dealer } = this.#parts;
    return config.allows(control === 'new-game' && dealer.newGameRestarts ? 'restart' : control);
  }

  get canFinish(): boolean {
    return this.playable && this.#parts.controller.canFinish;
  }

  /** Whether the table already knows that the game can be won from here. It starts no search to find out. */
  get knownToBeWinnable(): boolean {
    const { advisor, controller } = this.#parts;
    return this.offers('solve') && (controller.canFinish || !!advisor.loaded?.knownWin?.length);
  }

  /** Whether the player has moves on the table that a new start would lose. */
  get inProgress(): boolean {
    return this.display.mode === 'play' && !!this.session?.inProgress && !this.solution;
  }

  /** Whether starting the chosen game, or else a new one, would lose the player's moves. */
  newGameLosesPlay(chosen?: ChosenStart): boolean {
    return this.inProgress && !this.#parts.dealer.keepsGame(chosen);
  }

  /** The deal of a game in progress, other than the one on the table, that the same would take the place of. */
  dealInTheWay(chosen?: ChosenStart): string | undefined {
    return this.#parts.dealer.gameInTheWay(chosen)?.save.start.deal;
  }

  /** The value of `deal` that the Daily deal button stands for. */
  get dailyDeal(): string {
    const isWinnable = this.display.dailyDeal === 'winnable' && hasWinnableDaily(this.#parts.dealer.rules);
    return isWinnable ? 'daily-winnable' : 'daily';
  }

  get gameLinker(): GameLinker | undefined {
    return this.#parts.config.gameLinker;
  }

  /** Whether a replay or a watched line is playing by itself. */
  get playingBack(): boolean {
    return this.#parts.playback.playing;
  }

  /** Whether the host has given a `storage-key`. */
  get hasStorage(): boolean {
    return !!this.#parts.storage.store;
  }

  /** The cards that wait for the player to choose their place. */
  get held(): Grip | undefined {
    return this.#parts.hand.held;
  }

  get hint(): Highlights | undefined {
    const advisor = this.#parts.advisor.loaded;
    return this.offers('hint') ? advisor?.hintHighlights : advisor?.postMortem?.highlights;
  }

  /** The name of the game on the table: the author's, or else that of its rules. */
  get title(): string {
    return this.commentary.annotations?.gameName || this.words.game(this.#parts.dealer.rules);
  }

  get commentary(): Pick<Commentary, 'annotations' | 'marks' | 'comments'> {
    return this.#parts.commentary;
  }

  /** Present while the game on the table is a puzzle. */
  get solution(): Solution | undefined {
    return this.session && this.#parts.puzzle.solution;
  }

  /** A comment that stays on show: a puzzle's question, or what is said of a diagram. */
  get caption(): string | undefined {
    if (!this.session) return undefined;
    return this.display.mode === 'view' ? this.#parts.commentary.comment : this.#parts.puzzle.question;
  }

  /** Whether a replay's moves and comments are listed beside the felt. */
  get listsMoves(): boolean {
    const { mode, controls } = this.display;
    return mode === 'replay' && controls === 'full' && !!this.session?.start.moves.length;
  }

  /** The piles that a diagram leaves out, if it leaves out any. */
  get omitted(): readonly Omitted[] | undefined {
    const omit = this.#parts.config.annotations?.omit;
    return this.display.mode === 'view' && omit?.length ? omit : undefined;
  }

  /** What the attributes that were last taken in ask for in vain. */
  oversights(given: Given): string[] {
    const { annotations } = this.#parts.config;
    return annotations && !this.error ? oversights(given, this.display, annotations) : [];
  }

  /** True even while an attribute is wrong. */
  get isDiagram(): boolean {
    return this.#parts.config.isDiagram;
  }

  /** For screen readers. */
  get announcement(): string {
    return this.#parts.announcer.text;
  }

  /** From top to bottom. */
  get notices(): readonly Notice[] {
    if (this.paused) return [{ tone: 'win', text: this.words.say('paused'), actions: ['resume'] }];
    if (this.#parts.notices.storageInFront && storageNotice(this.#parts)) return [];
    return this.#noticesOfPlay.map((notice) =>
      notice.actions ? { ...notice, actions: notice.actions.filter((name) => this.offers(name)) } : notice,
    );
  }

  /** The longest of the comments that will show as notices, in each form that it may take. */
  get longestComment(): readonly Remark[] {
    const { solution, words } = this;
    if (this.display.mode === 'view' || this.listsMoves) return [];
    const comments = solution
      ? solution.flatMap((line) => [...line.comments].flatMap(([count, text]) => (count ? text : [])))
      : [...(this.commentary.annotations?.comments.values() ?? [])];
    const longest = comments.reduce((most, text) => (text.length > most.length ? text : most), '');
    if (!longest) return [];
    if (!solution) return [{ text: longest }];
    return [
      { text: words.say('puzzle-solved'), tone: 'win', detail: longest },
      { text: words.say('puzzle-shown'), detail: longest },
    ];
  }

  /** Whether one of the notices is a remark, which can be dismissed. */
  get hasRemark(): boolean {
    return !this.paused && this.#parts.notices.hasRemark;
  }

  /** Why the game is not being saved. It is `folded` away by the player, or to make room for other buttons. */
  get storageTrouble(): { readonly notice: Notice; readonly folded: boolean } | undefined {
    const notice = storageNotice(this.#parts);
    return (
      notice && { notice, folded: this.#parts.notices.isFolded(notice) || this.notices.some(hasButtons) }
    );
  }

  get #noticesOfPlay(): Notice[] {
    const { advisor, config, commentary, controller, dealer, notices, puzzle } = this.#parts;
    const comment = this.listsMoves || this.solution ? undefined : commentary.comment;
    const standing = puzzle.notice;
    return notices.visible({
      game: standing ?? withComment(gameNotice(config, controller, dealer), comment),
      activity: advisor.loaded?.activityNotice,
      answer: standing?.tone || standing?.detail ? standing : undefined,
      comment,
    });
  }
}
