import { rulesKey } from '@napoleon-solitaire/engine';
import type { Scorecard, Session } from '../game/session.ts';
import type { GuardedStore } from './guarded-store.ts';
import { addResult, isCrowded, resultName } from './results.ts';

/** What a result says of a game. Nothing that is done after a win changes it. */
const standing = ({ id, stage, usedUndo, usedHint }: Scorecard): string =>
  stage === 'playing' ? `${id} ${usedUndo} ${usedHint}` : `${id} ${stage}`;

/** Keeps the result of the game on a table up to date. */
export class Ledger {
  readonly #storage: GuardedStore;
  #recorded?: string;

  constructor(storage: GuardedStore) {
    this.#storage = storage;
  }

  /** Call when the storage key changes. */
  reset(): void {
    this.#recorded = undefined;
    this.#packIfCrowded();
  }

  /** A win that was saved is in already, or has been reset since: either way it must not be counted again. */
  noteResumed({ scorecard }: Session): void {
    this.#recorded = scorecard.stage === 'playing' ? undefined : standing(scorecard);
  }

  record(session: Session): void {
    const { scorecard, start, game, clock } = session;
    const { id, stage, usedUndo, usedHint } = scorecard;
    if (stage === 'fresh' || session.startsWon || this.#recorded === standing(scorecard)) return;
    this.#storage.attempt('result', (store) => {
      addResult(store, resultName(id), {
        game: rulesKey(start.rules),
        outcome: stage,
        at: Date.now(),
        moves: game.moveCount,
        time: clock.elapsed,
        usedUndo,
        usedHint,
        headStart: session.hasHeadStart,
      });
      this.#recorded = standing(scorecard);
      this.#packIfCrowded();
    });
  }

  #packIfCrowded(): void {
    if (!this.#storage.peek(isCrowded)) return;
    import('./packing.ts').then(
      ({ packIfCrowded }) => this.#storage.peek(packIfCrowded),
      () => {
        // With no network it can wait for the next game.
      },
    );
  }
}
