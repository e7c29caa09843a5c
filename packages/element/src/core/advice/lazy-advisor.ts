import type { SolverClient } from '../../worker/solver-client.ts';
import { Cancellation } from '../cancellation.ts';
import { Lazy } from '../lazy.ts';
import type { Advisor } from './advisor.ts';
import type { AdvisorCollaborators } from './collaborators.ts';

/** Fetches the advisor and the solver at the first question. */
export class LazyAdvisor {
  readonly #with: AdvisorCollaborators;
  readonly #advisor: Lazy<Advisor>;
  readonly #waitingQuestions = new Cancellation();

  constructor(collaborators: AdvisorCollaborators, loadSolver: () => Promise<SolverClient>) {
    this.#with = collaborators;
    this.#advisor = new Lazy(async () => {
      const [{ Advisor }, solver] = await Promise.all([import('./advisor.ts'), loadSolver()]);
      return new Advisor(collaborators, solver);
    });
  }

  /** Absent until something has been asked. */
  get loaded(): Advisor | undefined {
    return this.#advisor.value;
  }

  /** The question is dropped if an attribute is wrong, or the position changes during the fetch. */
  async ask<Answer>(question: (advisor: Advisor) => Promise<Answer>): Promise<Answer | undefined> {
    if (this.#with.config.error) return undefined;
    if (this.loaded) return question(this.loaded);
    const { signal } = this.#waitingQuestions;
    // Waiting questions all start together, so none can start after a Cancel that was meant for it.
    const advisor = await this.#advisor.load();
    return signal.aborted ? undefined : question(advisor);
  }

  /** Has the advisor coach or find a deal, if the attributes ask for either. */
  async coachOrFindDeal(): Promise<void> {
    const { config, dealer } = this.#with;
    if (dealer.wantsSolver || config.coaching) await this.ask((advisor) => advisor.coachOrFindDeal());
  }

  positionChanged(): void {
    this.#waitingQuestions.cancel();
    this.loaded?.positionChanged();
  }

  stopAll(): void {
    this.#waitingQuestions.cancel();
    this.loaded?.stopAll();
  }
}
