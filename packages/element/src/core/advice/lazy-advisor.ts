import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import type { Advisor, AdvisorCollaborators } from './advisor.ts';

/** Fetches the advisor and the solver at the first question. */
export class LazyAdvisor {
  readonly #with: AdvisorCollaborators;
  readonly #loadSolver: () => Promise<SolverClient>;
  readonly #waitingQuestions = new Cancellation();
  /** Shared, so that waiting questions all start together, and none can start after a Cancel meant for it. */
  #loading?: Promise<Advisor>;
  #loaded?: Advisor;

  constructor(collaborators: AdvisorCollaborators, loadSolver: () => Promise<SolverClient>) {
    this.#with = collaborators;
    this.#loadSolver = loadSolver;
  }

  /** Absent until something has been asked. */
  get loaded(): Advisor | undefined {
    return this.#loaded;
  }

  /** The question is dropped if there is no game to ask about, or the position changes during the fetch. */
  async ask<Answer>(question: (advisor: Advisor) => Promise<Answer>): Promise<Answer | undefined> {
    if (this.#with.config.error) return undefined;
    if (this.#loaded) return question(this.#loaded);
    const { signal } = this.#waitingQuestions;
    const advisor = await (this.#loading ??= this.#load());
    return signal.aborted ? undefined : question(advisor);
  }

  /** Has the advisor coach or find a deal, if the attributes ask for either. */
  async coachOrFindDeal(): Promise<void> {
    const { config, dealer } = this.#with;
    if (dealer.pendingDeal || config.coaching) await this.ask((advisor) => advisor.coachOrFindDeal());
  }

  positionChanged(): void {
    this.#waitingQuestions.cancel();
    this.#loaded?.positionChanged();
  }

  stopAll(): void {
    this.#waitingQuestions.cancel();
    this.#loaded?.stopAll();
  }

  async #load(): Promise<Advisor> {
    try {
      const [{ Advisor }, solver] = await Promise.all([import('./advisor.ts'), this.#loadSolver()]);
      return (this.#loaded = new Advisor(this.#with, solver));
    } finally {
      // After a failure, the next question tries again.
      this.#loading = undefined;
    }
  }
}
