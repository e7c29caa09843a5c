import { rulesVerdict, startVerdict, type Subject } from '../../lib/builder-testing.ts';
import { addCounts, NO_DEALS, talliesOf } from '../../lib/odds.ts';
import { find } from '../dom.ts';
import { runJobs } from './test-run.ts';
import type { Answer, Job } from './test-worker.ts';

const BATCH = 100;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** "Test this game": counts how deals of the form's rules end, and judges the start that the form fixes. */
export class Testing {
  readonly #root: HTMLElement;
  #subject: Subject = {};
  #counts = NO_DEALS;
  /** The deals of this batch that are not counted yet. */
  #deals: Job[] = [];
  #startVerdict = '';
  /** Why the last press gave no result. */
  #trouble = '';
  /** Present while a test runs. */
  #stopWorkers?: () => void;

  constructor(root: HTMLElement) {
    this.#root = root;
    find('button', root).addEventListener('click', () => {
      if (this.#stopWorkers) this.#stop();
      else this.#begin();
      this.#show();
    });
  }

  /** Drops whatever was found about rules or cards that the form no longer has. */
  follow(subject: Subject): void {
    if (isSame(subject, this.#subject)) return;
    const hasSameRules = isSame(subject.rules, this.#subject.rules);
    const wasRunning = !!this.#stopWorkers;
    this.#stop();
    this.#subject = subject;
    this.#startVerdict = '';
    this.#trouble = wasRunning && !hasSameRules ? 'The rules changed, so the test was stopped.' : '';
    if (!hasSameRules) [this.#counts, this.#deals] = [NO_DEALS, []];
    else if (wasRunning) this.#run();
    this.#show();
  }

  get #hasStartToJudge(): boolean {
    return !!this.#subject.start && !this.#startVerdict;
  }

  #begin(): void {
    const { rules } = this.#subject;
    this.#trouble = rules ? '' : 'Fix the rules first.';
    if (!rules) return;
    const { deals } = this.#counts;
    if (!this.#deals.length && !(deals && this.#hasStartToJudge))
      this.#deals = Array.from({ length: BATCH }, (_, index) => ({
        kind: 'deal',
        game: { ...rules, deal: deals + index + 1 },
      }));
    this.#run();
  }

  #run(): void {
    const start: Job[] = this.#hasStartToJudge ? [{ kind: 'start', game: this.#subject.start! }] : [];
    if (!start.length && !this.#deals.length) return;
    this.#stopWorkers = runJobs([...start, ...this.#deals], {
      answered: (job, answer) => this.#record(job, answer),
      failed: () => {
        this.#stop();
        this.#trouble = 'The test could not run. Check your connection, and try again.';
        this.#show();
      },
    });
  }

  #record(job: Job, answer: Answer): void {
    if ('verdict' in answer) this.#startVerdict = startVerdict(job.game, answer);
    else this.#counts = addCounts(this.#counts, answer);
    this.#deals = this.#deals.filter((other) => other !== job);
    if (!this.#deals.length && !this.#hasStartToJudge) this.#stop();
    this.#show();
  }

  #stop(): void {
    this.#stopWorkers?.();
    this.#stopWorkers = undefined;
  }

  get #label(): string {
    if (this.#stopWorkers) return 'Cancel';
    if (!this.#counts.deals || this.#hasStartToJudge) return 'Test this game';
    return this.#deals.length ? 'Go on testing' : `Test ${BATCH} more deals`;
  }

  #show(): void {
    const isRunning = !!this.#stopWorkers;
    const { deals } = this.#counts;
    const total = deals + this.#deals.length;
    const verdict = deals && !isRunning ? rulesVerdict(this.#counts) : undefined;
    this.#write('button', this.#label);
    this.#write('[data-state]', isRunning ? 'Testing…' : this.#trouble);
    this.#write('[data-start]', this.#startVerdict);
    this.#write('[data-headline]', verdict?.headline ?? '');
    this.#write('[data-detail]', verdict?.detail ?? '');
    this.#write('[data-so-far]', `${deals} of ${total} deals`);
    Object.assign(find('progress', this.#root), { max: total || 1, value: deals });
    find('[data-progress]', this.#root).hidden = !isRunning;
    find('[data-about]', this.#root).hidden = isRunning || deals > 0;
    find('[data-tally]', this.#root).hidden = !isRunning && !deals;
    for (const { kind, count } of talliesOf(this.#counts).flatMap(({ parts }) => parts)) {
      this.#write(`[data-count=${kind}]`, String(count));
      find(`[data-share=${kind}]`, this.#root).style.flexGrow = String(count);
    }
  }

  #write(selector: string, text: string): void {
    const element = find(selector, this.#root);
    // A screen reader would read the same words out again.
    if (element.textContent !== text) element.textContent = text;
  }
}
