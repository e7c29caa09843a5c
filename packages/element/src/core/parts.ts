import type { SolverClient } from '../worker/solver-client.ts';
import { LazyAdvisor } from './advice/lazy-advisor.ts';
import { Commentary } from './authoring/commentary.ts';
import { Puzzle } from './authoring/puzzle.ts';
import { Configuration } from './config/configuration.ts';
import type { Emit } from './events.ts';
import { Announcer } from './notices/announcer.ts';
import { Notices } from './notices/notices.ts';
import { Controller } from './play/controller.ts';
import { Dealer } from './play/dealer.ts';
import { Hand } from './play/hand.ts';
import { Playback } from './play/playback.ts';
import { GuardedStore } from './storage/guarded-store.ts';
import { Keeper } from './storage/keeper.ts';
import { SavedSettings } from './storage/saved-settings.ts';
import type { Words } from './words/words.ts';

/** All that the core needs from the world outside it. */
export interface Environment {
  readonly emit: Emit;
  /** Something that is shown has changed. */
  changed(): void;
  loadSolver(): Promise<SolverClient>;
}

/** The parts of one table's core, and the wiring between them. Each part alone changes its own state. */
export class Parts {
  readonly emit: Emit;
  readonly changed: () => void;
  readonly config = new Configuration();
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly storage: GuardedStore;
  readonly settings: SavedSettings;
  readonly keeper: Keeper;
  readonly controller: Controller;
  readonly dealer: Dealer;
  readonly hand: Hand;
  readonly advisor: LazyAdvisor;
  readonly replay: Playback;
  readonly commentary: Commentary;
  readonly puzzle: Puzzle;

  constructor({ emit, changed, loadSolver }: Environment) {
    this.emit = emit;
    this.changed = changed;
    this.announcer = new Announcer(changed);
    this.notices = new Notices(this.announcer, changed);
    this.storage = new GuardedStore(({ code }) => this.reportError(code, (words) => words.say(code)));
    this.settings = new SavedSettings(this.storage);
    // A save comes in the middle of a turn, which must end before the game can be swapped.
    this.keeper = new Keeper(this.storage, () => queueMicrotask(() => this.followSave()));
    this.controller = new Controller({
      config: this.config,
      announcer: this.announcer,
      notices: this.notices,
      emit,
      changed,
      save: (session) => this.keeper.save(session),
      positionChanged: () => {
        this.notices.positionChanged();
        this.advisor.positionChanged();
        this.puzzle.positionChanged();
      },
      turnPlayed: () => {
        this.commentary.announce();
        return this.puzzle.turnPlayed();
      },
      turnsUndone: () => this.commentary.announce(),
      isByHandOnly: () => this.puzzle.isOpen,
      positionSettled: () => {
        this.puzzle.positionSettled();
        this.reportIfFails(this.advisor.coachOrFindDeal());
      },
    });
    this.dealer = new Dealer(this);
    this.hand = new Hand(this);
    this.advisor = new LazyAdvisor(this, loadSolver);
    const stepReplay = (): boolean => this.controller.redo() && !!this.controller.session?.game.canRedo;
    this.replay = new Playback(this.config, stepReplay, changed, () => this.commentary.comment);
    this.commentary = new Commentary(this);
    this.puzzle = new Puzzle(this, loadSolver);
  }

  /** Whatever plays moves by itself: a watched win or a solution if there is one, or else the replay. */
  get playback(): Playback {
    return (
      this.advisor.loaded?.playback ?? (this.puzzle.playback.playing ? this.puzzle.playback : this.replay)
    );
  }

  /** Puts the player's settings into effect. */
  applyPreferences(): void {
    this.config.setPreferences(this.settings.chosen);
    this.controller.updateClock();
  }

  openStorage(storageKey: string | undefined): void {
    if (!this.storage.open(storageKey)) return;
    this.keeper.reset();
    this.settings.load();
    this.applyPreferences();
  }

  /** Takes up whatever another tab or table has saved: settings, play, or time. */
  followSave(): void {
    const { config, controller, dealer, keeper, settings, storage } = this;
    if (!storage.store || config.error) return;
    if (settings.outdated) {
      settings.load();
      this.applyPreferences();
    }
    const saved = controller.session && keeper.check(controller.session);
    if (saved) dealer.resume(saved);
    else this.changed();
  }

  saveClock(): void {
    if (this.controller.session) this.keeper.saveClock(this.controller.session);
  }

  /** The message is worded when it is read: the first events wait for the page's scripts, which may yet set the wording. */
  reportError(code: string, say: (words: Words) => string): void {
    const { config } = this;
    const detail = {
      code,
      get message(): string {
        return say(config.words);
      },
    };
    this.emit({ name: 'error', detail });
  }

  /** For work that no script awaits. If it fails, most likely for want of a network, the player is told. */
  reportIfFails(work: Promise<unknown>): void {
    work.catch((cause: unknown) => {
      console.error(cause);
      const message = this.config.words.say('load-failed');
      this.notices.refuse(message);
      this.reportError('load-failed', () => message);
    });
  }
}
