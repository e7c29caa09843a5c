import { orElse, StoreError } from './records.ts';
import { Store } from './store.ts';

/** What a table may be storing. Each can fail by itself. */
type Job = 'game' | 'settings';

/** A table's way to its records. It never throws: a failure is reported once, and kept until its job succeeds. */
export class GuardedStore {
  readonly #report: (error: StoreError) => void;
  readonly #errors = new Map<Job, StoreError>();
  #storageKey?: string;
  #store?: Store;

  constructor(report: (error: StoreError) => void) {
    this.#report = report;
  }

  /** Absent without a storage key. */
  get store(): Store | undefined {
    return this.#store;
  }

  get error(): StoreError | undefined {
    return [...this.#errors.values()][0];
  }

  get isWorking(): boolean {
    return !!this.#store && !this.error;
  }

  /** Tells whether the key has changed. */
  open(storageKey: string | undefined): boolean {
    if (storageKey === this.#storageKey) return false;
    this.#storageKey = storageKey;
    this.#store = storageKey === undefined ? undefined : new Store(storageKey);
    this.#errors.clear();
    return true;
  }

  /** Reads, and leaves any failure for a later `attempt` to report. */
  peek<T>(read: (store: Store) => T): T | undefined {
    const store = this.#store;
    return store && orElse(() => read(store), undefined);
  }

  attempt<T>(job: Job, action: (store: Store) => T): T | undefined {
    if (!this.#store) return undefined;
    try {
      const result = action(this.#store);
      this.#errors.delete(job);
      return result;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const isNew = ![...this.#errors.values()].some(({ code }) => code === error.code);
      this.#errors.set(job, error);
      if (isNew) this.#report(error);
      return undefined;
    }
  }

  setAsideUnreadable(): void {
    const [job, error] = [...this.#errors][0] ?? [];
    if (job && error?.record) this.attempt(job, (store) => store.setAside(error.record));
  }
}
