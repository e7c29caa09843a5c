import { isWon } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import { inWords, type Notice, type Remark } from '../notices/notice.ts';
import type { Playback } from '../play/playback.ts';
import type { Highlights } from '../game/spot.ts';
import { hintRemark, moveHighlights, verdictRemark, withoutVerdict } from './answers.ts';
import type { AdvisorCollaborators } from './collaborators.ts';
import { type Finding, hasWin } from './finding.ts';
import { stepsAfterHint, stepsAfterNoWin, stepsAfterVerdict } from './next-steps.ts';
import { PostMortem } from './post-mortem.ts';
import { findingInPassing, noWinRemark } from './review-remarks.ts';
import { type Search, Searches } from './searches.ts';
import { Verdicts } from './verdicts.ts';
import { Watch } from './watch.ts';
import { dealWinnable } from './winnable-deal.ts';

const COACH_MS = 2000;
const VERDICT_MS = 5000;
const REVIEW_MS = 10_000;
const LONGER_MS = 30_000;

export type Effort = 'usual' | 'longer';

/** Puts one table's questions to the solver, and shows the answers. */
export class Advisor {
  readonly #with: AdvisorCollaborators;
  readonly #solver: SolverClient;
  readonly #verdicts: Verdicts;
  readonly #searches: Searches;
  /** Hints, coaching and the search for a deal, none of which shows its progress. */
  readonly #quietWork = new Cancellation();
  /** A second press of a button starts its search afresh. A script's searches are left to run. */
  readonly #playersSearch = new Cancellation();
  #hint?: { readonly highlights: Highlights; readonly plan: readonly string[] };
  /** What the table is leading the player through. */
  #lesson?: Watch | PostMortem;
  /** The position that has had its coaching, or its search for a deal. */
  #handledPositionId?: number;

  constructor(collaborators: AdvisorCollaborators, solver: SolverClient) {
    this.#with = collaborators;
    this.#solver = solver;
    this.#verdicts = new Verdicts(solver);
    this.#searches = new Searches(collaborators.changed);
  }

  get hintHighlights(): Highlights | undefined {
    return this.#hint?.highlights ?? this.postMortem?.highlights;
  }

  get watch(): Watch | undefined {
    return this.#lesson instanceof Watch ? this.#lesson : undefined;
  }

  get postMortem(): PostMortem | undefined {
    return this.#lesson instanceof PostMortem ? this.#lesson : undefined;
  }

  /** The playback of the line being watched, if one is. */
  get playback(): Playback | undefined {
    return this.watch?.playback;
  }

  /** The win that has already been found from the position in play, if one has. */
  get knownWin(): readonly string[] | undefined {
    const { session } = this.#with.controller;
    return session && this.#verdicts.knownWin(session);
  }

  /** The controls of a search, a watched line or a review. They are there for exactly as long as it is. */
  get activityNotice(): Notice | undefined {
    const search = this.#searches.latest;
    if (!search) return this.#lesson?.notice;
    const text = this.#with.config.words.say(search.label);
    return { topic: 'search', text, progress: search.share, actions: ['cancel'] };
  }

  positionChanged(): void {
    this.#hint = undefined;
    this.#quietWork.cancel();
    this.cancelSearches();
    if (this.#lesson?.isOver) this.endLesson();
    if (this.postMortem) this.#with.reportIfFails(this.postMortem.positionChanged(this.#quietWork.signal));
  }

  /** Stops all that is under way, and lets the worker go. */
  stopAll(): void {
    this.#handledPositionId = undefined;
    this.#quietWork.cancel();
    this.cancelSearches();
    this.endLesson();
    this.#solver.keepWarm(false);
  }

  /** Does what the attributes ask for, once for each position: finds a winnable deal, or coaches. */
  async coachOrFindDeal(): Promise<void> {
    const { config, controller, dealer } = this.#with;
    if (this.#handledPositionId === controller.positionId || this.#lesson) return;
    const { session } = controller;
    const coaching = config.coaching && session && !isWon(session.game.state);
    if (!dealer.wantsSolver && !coaching) return;
    this.#handledPositionId = controller.positionId;
    this.#keepSolverWarm();
    await (coaching ? this.#coach() : dealWinnable(this.#with, this.#solver, this.#quietWork.signal));
  }

  /** Undefined if there is no move to advise, the hint is cancelled, or the position changes first. */
  async hint(options: Pick<SolveOptions, 'signal'>): Promise<Suggestion | undefined> {
    checkOptions(options, ['signal']);
    const { config, controller, hand, notices } = this.#with;
    const game = controller.session?.game;
    if (!game || isWon(game.state)) return undefined;
    const signal = this.#quietWork.signalOr(options.signal);
    this.#keepSolverWarm();
    const advice = await this.#solver.suggest(game, signal);
    if (signal.aborted) return undefined;
    const answer = advice && !config.allows('solve') ? withoutVerdict(game.state, advice) : advice;
    hand.release();
    this.#hint = answer && { highlights: moveHighlights(game.state, answer.move), plan: [...answer.plan] };
    const remark = hintRemark(config.words, game.state, answer);
    // A hint's own button would take the place of those that are on show.
    const steps = this.activityNotice || notices.hasVerdictButtons ? [] : stepsAfterHint(config, answer);
    if (steps.length) notices.showVerdict(remark, steps);
    else notices.remark(remark);
    controller.reportHelp({ kind: 'hint', answer, message: inWords(remark) }, true);
    return answer;
  }

  /** Undefined if the search is cancelled, or the position changes first. */
  solve(options: SolveOptions): Promise<SolveResult | undefined> {
    return this.#search(options, {
      label: 'solving',
      usualTime: VERDICT_MS,
      find: (limits) => this.#verdicts.current(this.#with.controller.session!, limits),
      show: (result) => this.#showVerdict(result, true),
    });
  }

  /** Undefined if the search is cancelled, or the position changes first. */
  review(options: SolveOptions): Promise<Review | undefined> {
    return this.#search(options, {
      label: 'reviewing',
      usualTime: REVIEW_MS,
      find: (limits) => this.#solver.review(this.#with.controller.session!.game, limits),
      show: (review) => this.#showReview(review),
    });
  }

  /** The player's "Can I still win?". */
  async askForVerdict(effort: Effort): Promise<void> {
    await this.solve(this.#playersOptions(effort));
  }

  /** The player's review. A longer one is of the whole game again, which the first may have taken back. */
  async askForReview(effort: Effort): Promise<void> {
    const { postMortem } = this;
    this.endLesson();
    if (postMortem && effort === 'longer') this.#with.controller.redo(postMortem.turnsBack);
    await this.review(this.#playersOptions(effort));
  }

  cancelSearches(): void {
    this.#searches.cancel();
  }

  /** Plays the win that was found from this position, or the plan behind the hint. */
  startWatching(what: 'win' | 'plan'): void {
    const line = what === 'win' ? this.knownWin : this.#hint?.plan;
    if (!line?.length) return;
    this.endLesson();
    this.#with.notices.clear();
    this.#lesson = new Watch(this.#with, what, line);
    this.#lesson.playback.play();
  }

  endLesson(): void {
    if (!this.#lesson) return;
    this.playback?.pause();
    this.#lesson = undefined;
    this.#with.changed();
  }

  #playersOptions(effort: Effort): SolveOptions {
    return { timeLimit: effort === 'longer' ? LONGER_MS : undefined, signal: this.#playersSearch.restart() };
  }

  #keepSolverWarm(): void {
    this.#solver.keepWarm(this.#with.controller.active);
  }

  async #search<Result>(options: SolveOptions, search: Search<Result>): Promise<Result | undefined> {
    checkOptions(options);
    const { announcer, config, controller, notices } = this.#with;
    if (!controller.session) return undefined;
    this.#keepSolverWarm();
    this.endLesson();
    notices.clear();
    announcer.say(config.words.say(search.label));
    return this.#searches.run(search, options);
  }

  async #coach(): Promise<void> {
    const { config, controller, notices } = this.#with;
    const { signal } = this.#quietWork;
    const result = await this.#verdicts.current(controller.session!, { timeLimit: COACH_MS, signal });
    // The coach does not talk over anything that the player asked for.
    const interrupts = notices.isSpeaking || this.activityNotice;
    if (!signal.aborted && config.coaching && !interrupts) this.#showVerdict(result, false);
  }

  #showVerdict(answer: SolveResult, asked: boolean): void {
    const { controller } = this.#with;
    if (isWon(controller.session!.game.state)) return;
    const message = inWords(this.#sayVerdict(answer, asked));
    controller.reportHelp({ kind: 'verdict', answer, message }, answer.verdict !== 'unknown');
  }

  #sayVerdict(result: SolveResult, asked: boolean): Remark {
    const { config, controller, notices } = this.#with;
    const { game } = controller.session!;
    const remark = verdictRemark(config.words, game.state, result);
    notices.showVerdict(remark, stepsAfterVerdict(config, game, result, asked));
    return remark;
  }

  #showReview(answer: Review): void {
    const { controller } = this.#with;
    if (isWon(controller.session!.game.state)) return;
    const remark = hasWin(answer) ? this.#showFinding(answer) : this.#showNoWin(answer);
    const isDecided = hasWin(answer) || answer.firstLost !== undefined;
    if (remark) controller.reportHelp({ kind: 'review', answer, message: inWords(remark) }, isDecided);
  }

  #showNoWin(review: Review): Remark {
    const { config, dealer, notices } = this.#with;
    const remark = noWinRemark(config.words, review);
    notices.showVerdict(remark, stepsAfterNoWin(config, dealer, review));
    return remark;
  }

  /** Undefined if a listener of the page's plays on while the table is going back. */
  #showFinding(finding: Finding): Remark | undefined {
    const { config, controller, notices } = this.#with;
    const { game } = controller.session!;
    if (finding.lastWinnable === game.moveCount) {
      const win: SolveResult = { verdict: 'winnable', moves: [...finding.moves] };
      this.#verdicts.remember(game.state, win);
      return this.#sayVerdict(win, true);
    }
    if (config.display.mode === 'play') {
      this.#lesson = PostMortem.begin(this.#with, this.#verdicts, finding);
      this.#lesson?.announce();
      return this.#lesson?.notice;
    }
    const remark = findingInPassing(config.words, game, finding);
    notices.remark(remark);
    return remark;
  }
}
