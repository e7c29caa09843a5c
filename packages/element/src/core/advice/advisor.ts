import { isWon, randomDeal } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import { checkOptions } from '@napoleon-solitaire/solver/options';
import type { Judgement } from '@napoleon-solitaire/solver/tries';
import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import { tryOf } from '../game/session.ts';
import type { Dealer } from '../play/dealer.ts';
import type { Hand } from '../play/hand.ts';
import { isGuided, isOwnGame, PLAYING } from '../table/activity.ts';
import type { Help } from '../table/events.ts';
import { inWords, type Remark } from '../table/notice.ts';
import type { Table } from '../table/table.ts';
import { hintRemark, moveHighlights, verdictRemark, withoutVerdict } from './answers.ts';
import { type Finding, hasWin } from './finding.ts';
import { beginReview, GameReview } from './game-review.ts';
import { stepsAfterFailure, stepsAfterHint, stepsAfterNoWin, stepsAfterVerdict } from './next-steps.ts';
import { findingInPassing, noWinRemark } from './review-remarks.ts';
import { type Search, Searches } from './searches.ts';
import { Verdicts } from './verdicts.ts';
import { type Line, Watch } from './watch.ts';
import { findWinnableDeal } from './winnable-deal.ts';

const COACH_MS = 2000;
const VERDICT_MS = 5000;
const REVIEW_MS = 10_000;
const LONGER_MS = 30_000;

type Effort = 'usual' | 'longer';

/** Puts one table's questions to the solver, and shows the answers. An answer that comes too late is dropped. */
export class Advisor {
  readonly searches: Searches;

  readonly #table: Table;
  readonly #hand: Hand;
  readonly #dealer: Dealer;
  readonly #solver: SolverClient;
  readonly #verdicts: Verdicts;
  /** A second press of a button starts its search afresh. A script's searches are left to run. */
  readonly #playersSearch = new Cancellation();
  /** The plan behind the last hint, or the line that fails after the last move, with the signal of its position. */
  #offered?: Line & { readonly signal: AbortSignal };
  #keepsWorker = false;

  constructor(table: Table, hand: Hand, dealer: Dealer, solver: SolverClient) {
    this.#table = table;
    this.#hand = hand;
    this.#dealer = dealer;
    this.#solver = solver;
    this.#verdicts = new Verdicts(solver);
    this.searches = new Searches(table);
  }

  /** The win that has already been found from the position in play, if one has. */
  get knownWin(): readonly string[] | undefined {
    const { session } = this.#table;
    return session && this.#verdicts.knownWin(session);
  }

  async hint(options: Pick<SolveOptions, 'signal'> = {}): Promise<Suggestion | undefined> {
    checkOptions(options, ['signal']);
    const table = this.#table;
    const { game } = table.session!;
    if (isWon(game.state)) return undefined;
    const signal = AbortSignal.any([table.signal, options.signal ?? table.signal]);
    this.#keepWorker();
    const advice = await this.#solver.suggest(game, signal);
    return table.changeUnless(signal, () => {
      const answer = advice && !table.config.allows('solve') ? withoutVerdict(game.state, advice) : advice;
      this.#showHint(answer);
      return answer;
    });
  }

  solve(options: SolveOptions = {}): Promise<SolveResult | undefined> {
    const session = this.#table.session!;
    return this.#search(options, {
      label: 'solving',
      usualTime: VERDICT_MS,
      find: (limits) => this.#verdicts.current(session, limits),
      show: (result) => this.#showVerdict(result, true),
    });
  }

  review(options: SolveOptions = {}): Promise<Review | undefined> {
    const { game } = this.#table.session!;
    return this.#search(options, {
      label: 'reviewing',
      usualTime: REVIEW_MS,
      find: (limits) => this.#solver.review(game, limits),
      show: (review) => this.#showReview(review),
    });
  }

  /** The player's "Can I still win?". */
  askForVerdict(effort: Effort): Promise<unknown> {
    return this.solve(this.#playersOptions(effort));
  }

  /** The player's review. A longer one is of the whole game again, which the first may have taken back. */
  askForReview(effort: Effort): Promise<unknown> {
    const table = this.#table;
    return table.change(() => {
      const { activity } = table;
      table.takeOver();
      // The player's own game, stepped through, is theirs to try moves in.
      if (activity.name === 'replaying' && table.session!.scorecard.practice) {
        table.redo('table', Infinity);
        table.begin(PLAYING);
      }
      if (activity instanceof GameReview && effort === 'longer')
        table.redo('solver', activity.point.turnsBack);
      return this.review(this.#playersOptions(effort));
    });
  }

  /** Plays the win that was found from this position, or the line that has just been offered. */
  watch(kind: Line['kind']): void {
    const table = this.#table;
    table.change(() => {
      const offered = this.#offered?.signal.aborted ? undefined : this.#offered;
      const line = kind === 'win' ? { kind, moves: this.knownWin ?? [] } : offered;
      if (line?.kind !== kind || !line.moves.length || !isOwnGame(table.activity)) return;
      const watch = new Watch(table, line);
      table.begin(watch);
      watch.playback.play();
    });
  }

  /** Gives a verdict unasked. */
  async coach(): Promise<void> {
    const table = this.#table;
    const { config, notices, signal } = table;
    this.#keepWorker();
    const session = table.session!;
    const limits = { timeLimit: COACH_MS, signal };
    const result = await this.#verdicts.current(session, limits);
    const turns = signal.aborted ? [] : this.#verdicts.turnsSinceWinnable(session);
    // A set position is a problem to be solved. In a whole game, a move that can be undone calls for no remark.
    const needsReason =
      result.verdict === 'unwinnable' || (result.verdict === 'winnable' && session.start.position);
    const tried = turns[0] && needsReason ? tryOf(session, turns[0], turns.at(-1)) : undefined;
    const judgement = tried && (await this.#solver.judge(tried.game, tried.at, limits));
    table.changeUnless(signal, () => {
      // The coach does not talk over anything that the player asked for.
      const interrupts = notices.remark || notices.fromSolver || isGuided(table.activity);
      if (!config.coaching || interrupts) return;
      if (judgement?.verdict === 'unwinnable') {
        const failure = { end: judgement.end, turns: turns.length };
        this.#offered = { kind: 'failure', moves: judgement.line, failure, signal };
      }
      this.#showVerdict(result, false, judgement);
    });
  }

  /** Finds the deal that the dealer is waiting for, and has it dealt. Failing that, any deal, with a warning. */
  async findDeal(): Promise<void> {
    const table = this.#table;
    const { signal } = table;
    const { rules, first } = this.#dealer.dealToFind!;
    this.#keepWorker();
    const deal = await findWinnableDeal(this.#solver, rules, first, signal);
    table.changeUnless(signal, () => {
      this.#dealer.dealFound(deal ?? randomDeal(), !!deal);
      if (!deal) table.notices.say({ text: table.words.say('no-winnable-deal'), tone: 'bad' });
    });
  }

  /** A table that has left the page keeps no worker. */
  letWorkerGo(): void {
    if (this.#keepsWorker) this.#keepWorker();
  }

  #keepWorker(): void {
    this.#keepsWorker = this.#table.awake;
    this.#solver.keepWarm(this.#keepsWorker);
  }

  #playersOptions(effort: Effort): SolveOptions {
    return { timeLimit: effort === 'longer' ? LONGER_MS : undefined, signal: this.#playersSearch.restart() };
  }

  async #search<Result>(options: SolveOptions, search: Search<Result>): Promise<Result | undefined> {
    checkOptions(options);
    this.#keepWorker();
    return this.searches.run(search, options);
  }

  /** Tells the page of an answer. One that `helps` is noted for the statistics. */
  #report(detail: Help, helps: boolean): void {
    const { scorecard } = this.#table.session!;
    this.#table.emit({ name: 'hint', detail });
    if (!helps || scorecard.usedHint) return;
    scorecard.usedHint = true;
    this.#table.markChanged();
  }

  #showHint(answer: Suggestion | undefined): void {
    const table = this.#table;
    const { notices, signal, words } = table;
    const { state } = table.session!.game;
    const remark = hintRemark(words, state, answer);
    // A hint's own button must not take the place of others that are on show.
    const hasOtherButtons =
      isGuided(table.activity) || notices.fromSolver?.actions?.some((name) => name !== 'show-plan');
    this.#hand.release();
    notices.highlights = answer && moveHighlights(state, answer.move);
    if (hasOtherButtons) notices.say(remark);
    else {
      this.#offered = answer && { kind: 'plan', moves: [...answer.plan], signal };
      notices.answer(remark, stepsAfterHint(table, answer));
    }
    this.#report({ kind: 'hint', answer, message: inWords(remark) }, true);
  }

  #showVerdict(answer: SolveResult, asked: boolean, judgement?: Judgement): void {
    if (isWon(this.#table.session!.game.state)) return;
    const message = inWords(this.#sayVerdict(answer, asked, judgement));
    this.#report({ kind: 'verdict', answer, message }, answer.verdict !== 'unknown');
  }

  #sayVerdict(result: SolveResult, asked: boolean, judgement?: Judgement): Remark {
    const table = this.#table;
    const remark = verdictRemark(table.words, table.session!.game, result, judgement);
    table.notices.answer(remark, [
      ...stepsAfterFailure(table, judgement),
      ...stepsAfterVerdict(table, result, asked),
    ]);
    return remark;
  }

  #showReview(answer: Review): void {
    if (isWon(this.#table.session!.game.state)) return;
    const remark = hasWin(answer) ? this.#showFinding(answer) : this.#showNoWin(answer);
    const isDecided = hasWin(answer) || answer.firstLost !== undefined;
    this.#report({ kind: 'review', answer, message: inWords(remark) }, isDecided);
  }

  #showNoWin(review: Review): Remark {
    const remark = noWinRemark(this.#table.words, review);
    this.#table.notices.answer(remark, stepsAfterNoWin(this.#table, review));
    return remark;
  }

  #showFinding(finding: Finding): Remark {
    const table = this.#table;
    const { game } = table.session!;
    if (finding.lastWinnable === game.moveCount) {
      const win: SolveResult = { verdict: 'winnable', moves: [...finding.moves] };
      this.#verdicts.remember(game.state, win);
      return this.#sayVerdict(win, true);
    }
    if (isOwnGame(table.activity)) return beginReview(table, this.#verdicts, finding).notice;
    const remark = findingInPassing(table.words, game, finding);
    table.notices.answer(remark, []);
    return remark;
  }
}
