import { isWon, type State } from '@napoleon-solitaire/engine';
import type { Review, SolveOptions } from '@napoleon-solitaire/solver';
import type { SolverClient } from '../../../worker/solver-client.ts';
import type { Session } from '../../game/session.ts';
import { sameLine } from '../../game/start.ts';
import type { Dealer } from '../../play/dealer.ts';
import { isOwnGame, PLAYING } from '../../table/activity.ts';
import { inWords, type Remark } from '../../table/notice.ts';
import type { Table } from '../../table/table.ts';
import { stepsAfterReview } from '../next-steps.ts';
import { noteHelp, reportHelp } from '../report-help.ts';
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
  /** A game that was over when it was reviewed, and how it stood. */
  #reviewedLoss?: { readonly session: Session; readonly state: State };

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

  /** Call after each change. The review of a game that was over becomes help once the player goes on with it. */
  follow(): void {
    const { session, state } = this.#reviewedLoss ?? {};
    if (session?.game.state === state) return;
    this.#reviewedLoss = undefined;
    if (session === this.#table.ownSession) noteHelp(this.#table);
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
    const session = table.ownSession!;
    const { game } = session;
    const { lastWinnable, firstLost, chances, moves = [] } = answer;
    const decision = momentsOf(answer).find(({ kind }) => kind !== 'bad-luck');
    const isInPlay = lastWinnable === game.moveCount && !isWon(game.state);
    if (isInPlay) this.#verdicts.remember(game.state, { verdict: 'winnable', moves: [...moves] });
    const helps = [lastWinnable, firstLost, decision, chances].some((found) => found !== undefined);
    const hasMuchToShow = !!(decision ?? chances ?? isWon(game.state));
    const isWanted = hasMuchToShow || (asker === 'player' && (helps || this.#isSteppingThrough));
    const canOpen = isWanted && game.moveCount > 0 && (isOwnGame(table.activity) || this.#isSteppingThrough);
    // Why a deal is lost is told of the cards as they were dealt.
    const opensAt = firstLost === 0 ? 0 : decision && !isInPlay ? decision.shownAt : game.moveCount;
    if (canOpen) this.#known.set(game.state, structuredClone(answer));
    const remark =
      canOpen && !(isInPlay && asker === 'script')
        ? this.#open(answer, opensAt)
        : this.#sayInPassing(answer, canOpen);
    if (helps && table.loss) this.#reviewedLoss = { session, state: game.state };
    reportHelp(table, { kind: 'review', answer, message: inWords(remark) }, helps && !table.loss);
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
