import { isWon } from '@napoleon-solitaire/engine';
import type { SolverClient } from '../../worker/solver-client.ts';
import type { Session } from '../game/session.ts';
import { Lazy } from '../lazy.ts';
import type { Dealer } from '../play/dealer.ts';
import type { Hand } from '../play/hand.ts';
import { hasOpenReview } from '../storage/open-review.ts';
import { isGuided } from '../table/activity.ts';
import type { TableEvent } from '../table/events.ts';
import type { Table } from '../table/table.ts';
import type { MessageKey } from '../words/messages.ts';
import type { Advisor } from './advisor.ts';

type Question<Answer> = (advisor: Advisor) => Promise<Answer>;

/** Fetches the advisor and the solver when they are first needed: for a question, a coach, a deal or a review. */
export class LazyAdvisor {
  readonly #table: Table;
  readonly #dealer: Dealer;
  readonly #advisor: Lazy<Advisor>;
  /** The signal of the position that has had its coaching, or its search for a deal. */
  #attendedTo?: AbortSignal;
  #lastSession?: Session;

  constructor(table: Table, hand: Hand, dealer: Dealer, solver: Lazy<SolverClient>) {
    this.#table = table;
    this.#dealer = dealer;
    this.#advisor = new Lazy(async () => {
      const [{ Advisor }, client] = await Promise.all([import('./advisor.ts'), solver.load()]);
      const advisor = new Advisor(table, hand, dealer, client);
      advisor.keepWorker();
      return advisor;
    });
  }

  /** Absent until something has been asked. */
  get loaded(): Advisor | undefined {
    return this.#advisor.value;
  }

  /** Whether the table already knows that the game can be won, and may say so. It starts no search to find out. */
  get knowsWin(): boolean {
    const table = this.#table;
    const mayTell = table.config.allows('solve') && table.session === table.ownSession;
    return mayTell && (table.canFinish || !!this.loaded?.knownWin?.length);
  }

  /** Puts the question behind a control. There is no answer if that control is forbidden, or there is no game. */
  async ask<Answer>(control: MessageKey, question: Question<Answer>): Promise<Answer | undefined> {
    const table = this.#table;
    table.catchUp();
    return table.session && table.config.allows(control) ? this.#whenLoaded(question) : undefined;
  }

  /** Call after each change. Once for each position, it finds a deal or gives a verdict, if either is wanted. */
  follow(events: readonly TableEvent[]): void {
    const table = this.#table;
    this.loaded?.keepWorker();
    this.loaded?.alerts.follow();
    this.loaded?.reviewer.follow();
    this.#reopenReview();
    if (events.some(({ name, detail }) => name === 'move' && !detail.automatic)) this.#weighLastTurn();
    const { activity, awake, config, session, signal } = table;
    if (!awake || config.error || isGuided(activity) || this.#attendedTo === signal) return;
    const coaching = config.coaching && session && !isWon(session.game.state);
    if (!coaching && !this.#dealer.dealToFind) return;
    this.#attendedTo = signal;
    table.reportIfFails(this.#whenLoaded((advisor) => (coaching ? advisor.coach() : advisor.findDeal())));
  }

  /** Unlike a question, it outlasts the moves that are made during the fetch. */
  #weighLastTurn(): void {
    const table = this.#table;
    const turn = table.session?.done.at(-1);
    if (turn && table.config.alertsToMistakes && table.activity.name === 'playing')
      table.reportIfFails(this.#advisor.load().then(({ alerts }) => alerts.weigh(turn)));
  }

  /** Once for each game that comes to a table in a page. */
  #reopenReview(): void {
    const table = this.#table;
    const session = table.awake ? table.ownSession : undefined;
    if (session === this.#lastSession) return;
    this.#lastSession = session;
    if (session && table.config.allows('review') && hasOpenReview(table.storage, session))
      table.reportIfFails(this.#whenLoaded(async (advisor) => advisor.reviewer.reopen()));
  }

  /** The question is dropped if the position changes during the fetch. */
  async #whenLoaded<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    if (this.loaded) return question(this.loaded);
    const { signal } = this.#table;
    // Waiting questions all start together, so none can start after a Cancel that was meant for it.
    const advisor = await this.#advisor.load();
    return signal.aborted ? undefined : question(advisor);
  }
}
