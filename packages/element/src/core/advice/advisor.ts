import { isWon, randomDeal } from '@napoleon-solitaire/engine';
import type { Progress, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import type { Configuration } from '../config/configuration.ts';
import type { Announcer } from '../notices/announcer.ts';
import type { Notice, NoticeAction } from '../notices/notice.ts';
import type { Notices } from '../notices/notices.ts';
import type { Controller } from '../play/controller.ts';
import type { Dealer } from '../play/dealer.ts';
import type { Hand } from '../play/hand.ts';
import type { Playback } from '../play/playback.ts';
import type { Highlights } from '../play/spot.ts';
import { hintHighlights, hintRemark, verdictRemark } from './answers.ts';
import { Searches } from './searches.ts';
import { Verdicts } from './verdicts.ts';
import { Watch } from './watch.ts';
import { findWinnableDeal } from './winnable-deal.ts';

const COACH_MS = 2000;
const ASKED_MS = 5000;
const LONGER_MS = 30_000;

export interface AdvisorCollaborators {
  readonly config: Configuration;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly controller: Controller;
  readonly dealer: Dealer;
  readonly hand: Hand;
  changed(): void;
}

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
  #hint?: Highlights;
  #watch?: Watch;
  /** The position that has had its coaching, or its search for a deal. */
  #handledPositionId?: number;

  constructor(collaborators: AdvisorCollaborators, solver: SolverClient) {
    this.#with = collaborators;
    this.#solver = solver;
    this.#verdicts = new Verdicts(solver);
    this.#searches = new Searches(collaborators.changed);
  }

  get hintHighlights(): Highlights | undefined {
    return this.#hint;
  }

  /** The playback of the win being watched, if one is. */
  get playback(): Playback | undefined {
    return this.#watch?.playback;
  }

  /** The controls of a search or a watched win. They are there for exactly as long as it is. */
  get activityNotice(): Notice | undefined {
    const { progress } = this.#searches;
    if (progress === undefined) return this.#watch?.notice;
    return { topic: 'search', text: this.#with.config.words.say('solving'), progress, actions: ['cancel'] };
  }

  positionChanged(): void {
    this.#hint = undefined;
    this.#quietWork.cancel();
    this.cancelSearches();
    if (this.#watch?.isOver) this.stopWatching();
  }

  /** Stops all that is under way, and lets the worker go. */
  stopAll(): void {
    this.#handledPositionId = undefined;
    this.#quietWork.cancel();
    this.cancelSearches();
    this.stopWatching();
    this.#solver.keepWarm(false);
  }

  /** Does what the attributes ask for, once for each position: finds a winnable deal, or coaches. */
  async coachOrFindDeal(): Promise<void> {
    const { config, controller, dealer } = this.#with;
    if (this.#handledPositionId === controller.positionId || this.#watch) return;
    const { session } = controller;
    const coaching = config.coaching && session && !isWon(session.game.state);
    if (!dealer.wantsSolver && !coaching) return;
    this.#handledPositionId = controller.positionId;
    this.#keepSolverWarm();
    await (coaching ? this.#coach() : this.#findDeal());
  }

  async hint(): Promise<Suggestion | undefined> {
    const { config, controller, hand, notices } = this.#with;
    const game = controller.session?.game;
    if (!game || isWon(game.state)) return undefined;
    const { signal } = this.#quietWork;
    this.#keepSolverWarm();
    const suggestion = await this.#solver.suggest(game, signal);
    if (signal.aborted) return undefined;
    hand.release();
    this.#hint = suggestion && hintHighlights(game.state, suggestion);
    notices.remark(hintRemark(config.words, game.state, suggestion));
    controller.markAided();
    return suggestion;
  }

  /** Undefined if the search is cancelled, or the position changes first. */
  async solve(options: SolveOptions): Promise<SolveResult | undefined> {
    checkOptions(options);
    const { session } = this.#with.controller;
    if (!session) return undefined;
    const nodeLimit = options.nodeLimit ?? undefined;
    const timeLimit = options.timeLimit ?? (nodeLimit === undefined ? ASKED_MS : undefined);
    const shareOf = ({ elapsed, nodes }: Progress): number =>
      timeLimit === undefined ? nodes / Math.max(1, nodeLimit!) : elapsed / Math.max(1, timeLimit);
    this.#beginSearch();
    return this.#searches.run(
      options.signal,
      (signal, report) => {
        const onProgress = (progress: Progress): void => {
          report(shareOf(progress));
          options.onProgress?.(progress);
        };
        return this.#verdicts.current(session, { timeLimit, nodeLimit, signal, onProgress });
      },
      (result) => this.#showVerdict(result, true),
    );
  }

  /** The player's "Can I still win?". */
  async askForVerdict(effort: 'usual' | 'longer'): Promise<void> {
    const timeLimit = effort === 'longer' ? LONGER_MS : ASKED_MS;
    await this.solve({ timeLimit, signal: this.#playersSearch.restart() });
  }

  /** Undoes to the last position that the solver can win from. */
  async goBack(): Promise<void> {
    const { config, controller, notices } = this.#with;
    const { session } = controller;
    if (!session) return;
    this.#beginSearch();
    await this.#searches.run(
      this.#playersSearch.restart(),
      (signal, report) => this.#verdicts.turnsSinceWinnable(session, signal, report),
      (turns) => {
        controller.markAided();
        if (!turns) return notices.remark({ text: config.words.say('never-winnable'), tone: 'bad' });
        controller.remarkAfter(() => controller.undo(turns), {
          text: config.words.say('went-back'),
          tone: 'good',
        });
      },
    );
  }

  cancelSearches(): void {
    this.#searches.cancel();
  }

  /** Plays the win that was found from this position. */
  startWatching(): void {
    const { config, controller, notices, changed } = this.#with;
    const line = controller.session && this.#verdicts.knownWin(controller.session.game.state);
    if (!line?.length) return;
    this.stopWatching();
    notices.clear();
    this.#watch = new Watch(config, controller, line, changed);
    this.#watch.playback.play();
  }

  stopWatching(): void {
    if (!this.#watch) return;
    this.#watch.playback.pause();
    this.#watch = undefined;
    this.#with.changed();
  }

  #keepSolverWarm(): void {
    this.#solver.keepWarm(this.#with.controller.active);
  }

  #beginSearch(): void {
    const { announcer, config, notices } = this.#with;
    this.#keepSolverWarm();
    this.stopWatching();
    notices.clear();
    announcer.say(config.words.say('solving'));
  }

  async #coach(): Promise<void> {
    const { config, controller, notices } = this.#with;
    const { signal } = this.#quietWork;
    const result = await this.#verdicts.current(controller.session!, { timeLimit: COACH_MS, signal });
    // The coach does not talk over anything that the player asked for.
    const interrupts = notices.isSpeaking || this.activityNotice;
    if (!signal.aborted && config.coaching && !interrupts) this.#showVerdict(result, false);
  }

  async #findDeal(): Promise<void> {
    const { config, controller, dealer } = this.#with;
    const { rules, first } = dealer.pendingDeal!;
    const { signal } = this.#quietWork;
    const deal = await findWinnableDeal(this.#solver, rules, first, signal);
    if (signal.aborted) return;
    if (deal) return dealer.dealFound(deal, true);
    const text = config.words.say('no-winnable-deal');
    controller.remarkAfter(() => dealer.dealFound(randomDeal(), false), { text, tone: 'bad' });
  }

  #showVerdict(result: SolveResult, asked: boolean): void {
    const { config, controller, notices } = this.#with;
    const { state } = controller.session!.game;
    if (isWon(state)) return;
    notices.showVerdict(verdictRemark(config.words, state, result), this.#nextSteps(result, asked));
    if (result.verdict !== 'unknown') controller.markAided();
  }

  /** The buttons under a verdict. The coach, who was not asked, offers only a way out of a lost game. */
  #nextSteps({ verdict }: SolveResult, asked: boolean): NoticeAction[] {
    const { config, controller } = this.#with;
    const { mode, controls } = config.display;
    if (mode !== 'play') return [];
    if (verdict === 'unwinnable') {
      return controller.session!.game.canUndo && (asked || controls === 'full') ? ['go-back'] : [];
    }
    if (!asked) return [];
    return [verdict === 'winnable' ? 'watch' : 'search-longer'];
  }
}
