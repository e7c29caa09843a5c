import { isWon, type State } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions } from '@napoleon-solitaire/solver';
import type { SolverClient } from '../../../worker/solver-client.ts';
import { sameLine } from '../../game/start.ts';
import type { Dealer } from '../../play/dealer.ts';
import { isOwnGame, PLAYING } from '../../table/activity.ts';
import { inWords, type Remark } from '../../table/notice.ts';
import type { Table } from '../../table/table.ts';
import { stepsAfterReview } from '../next-steps.ts';
import { reportHelp } from '../report-help.ts';
import type { Effort, Searches } from '../searches.ts';
import type { Verdicts } from '../verdicts.ts';
import { GameReview } from './game-review.ts';
import { forgetReview, keptReview } from './kept-review.ts';
import { momentsOf } from './moments.ts';
import { remarkInPassing } from './remarks.ts';

const REVIEW_MS = 10_000;

/** Has the solver go over the table's game, and opens what it finds. */
export class Reviewer {
  readonly #table: Table;
  readonly #dealer: Dealer;
  readonly #solver: SolverClient;
  readonly #searches: Searches;
  readonly #verdicts: Verdicts;
  /** The reviews that can be opened with no search, by the last position of the game. */
  readonly #known = new WeakMap<State, Review>();

  constructor(table: Table, dealer: Dealer, solver: SolverClient, searches: Searches, verdicts: Verdicts) {
    this.#table = table;
    this.#dealer = dealer;
    this.#solver = solver;
    this.#searches = searches;
    this.#verdicts = verdicts;
  }

  /** A script's review. A game that can still be won stays in play. */
  review(options: SolveOptions = {}): Promise<Review | undefined> {
    return this.#search(options, 'script');
  }

  /** The player's. One that was closed opens again with no search. */
  async ask(effort: Effort): Promise<unknown> {
    const table = this.#table;
    return table.change(() => {
      if (this.#isSteppingThrough) table.redo('table', Infinity);
      const known = effort === 'usual' && this.#known.get(table.ownSession!.game.state);
      if (known) return this.#show(structuredClone(known), 'player');
      return this.#search(this.#searches.playersOptions(effort), 'player');
    });
  }

  /** Opens the review that was open when the page was left. */
  reopen(): void {
    const table = this.#table;
    table.changeUnless(table.signal, () => {
      const { start, game } = table.ownSession!;
      const kept = keptReview(table.storage, start.rules);
      const fits = kept && (kept.isEnded || sameLine(kept.game.moves, game.moves));
      if (!fits) return forgetReview(table.storage, start.rules);
      if (kept.isEnded) this.#dealer.practise(kept.game, PLAYING);
      this.#known.set(table.ownSession!.game.state, kept.review);
      this.#open(kept.review, kept.at);
    });
  }

  /** Whether the table shows an ended game of the player's as a replay. */
  get #isSteppingThrough(): boolean {
    const { activity, session } = this.#table;
    return activity.name === 'replaying' && !!session!.scorecard.practice;
  }

  #search(options: SolveOptions, asker: 'player' | 'script'): Promise<Review | undefined> {
    const { game } = this.#table.ownSession!;
    return this.#searches.run(options, {
      label: 'reviewing',
      usualTime: REVIEW_MS,
      find: (limits) => this.#solver.review(game, limits),
      show: (review) => this.#show(review, asker),
    });
  }

  #show(answer: Review, asker: 'player' | 'script'): void {
    const table = this.#table;
    const { game } = table.ownSession!;
    const { lastWinnable, firstLost, chances, moves = [] } = answer;
    const decision = momentsOf(answer).find(({ kind }) => kind !== 'bad-luck');
    const isInPlay = lastWinnable === game.moveCount && !isWon(game.state);
    if (isInPlay) this.#verdicts.remember(game.state, { verdict: 'winnable', moves: [...moves] });
    const hasMuchToShow = game.moveCount > 0 && !!(decision ?? chances ?? isWon(game.state));
    const canOpen = hasMuchToShow && (isOwnGame(table.activity) || this.#isSteppingThrough);
    if (canOpen) this.#known.set(game.state, structuredClone(answer));
    const remark =
      canOpen && !(isInPlay && asker === 'script')
        ? this.#open(answer, decision && !isInPlay ? decision.shownAt : game.moveCount)
        : this.#sayInPassing(answer, canOpen);
    const helps = [lastWinnable, firstLost, decision, chances].some((found) => found !== undefined);
    reportHelp(table, { kind: 'review', answer, message: inWords(remark) }, helps);
  }

  #sayInPassing(answer: Review, canOpen: boolean): Remark {
    const table = this.#table;
    const remark = remarkInPassing(table.words, answer, table.ownSession!.game);
    table.notices.answer(remark, [
      ...stepsAfterReview(table, answer),
      ...(canOpen ? ['review' as const] : []),
    ]);
    return remark;
  }

  /** Gives what it says after so many moves. */
  #open(answer: Review, at: number): Remark {
    const review = new GameReview(this.#table, this.#dealer, this.#solver, answer);
    this.#table.begin(review);
    review.goTo(at);
    return review.notice;
  }
}
