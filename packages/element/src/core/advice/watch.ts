import { isWon } from '@napoleon-solitaire/engine';
import type { Notice } from '../notices/notice.ts';
import { Playback } from '../play/playback.ts';
import type { AdvisorCollaborators } from './collaborators.ts';

/** Plays a line for the player to watch: a whole win, or the plan behind a hint. */
export class Watch {
  readonly playback: Playback;

  readonly #with: AdvisorCollaborators;
  readonly #label: 'watching' | 'watching-plan';
  readonly #line: readonly string[];
  #played = 0;
  /** The position that the moves left are for. */
  #positionId: number;

  constructor(collaborators: AdvisorCollaborators, what: 'win' | 'plan', line: readonly string[]) {
    this.#with = collaborators;
    this.#label = what === 'win' ? 'watching' : 'watching-plan';
    this.#line = line;
    this.#positionId = collaborators.controller.positionId;
    this.playback = new Playback(collaborators.config, () => this.#advance(), collaborators.changed);
  }

  /** True once the game is won, or the player or a script has changed the position. */
  get isOver(): boolean {
    const { positionId, session } = this.#with.controller;
    return this.#positionId !== positionId || isWon(session!.game.state);
  }

  get notice(): Notice {
    const { words } = this.#with.config;
    const count = this.#line.length - this.#played;
    if (!count) return { topic: 'watch', text: words.say('plan-shown'), actions: ['play-on', 'undo-plan'] };
    return {
      topic: 'watch',
      text: words.say(this.#label, { count }),
      actions: [this.playback.playing ? 'pause' : 'play', 'step', 'take-over'],
    };
  }

  takeBack(): void {
    this.#with.controller.undo(this.#played);
  }

  #advance(): boolean {
    const move = this.#line[this.#played];
    if (!move) return false;
    this.#played++;
    // Expect the id that this move will bring, so that `isOver` does not take it for the player's.
    this.#positionId++;
    this.#with.controller.demonstrate(move);
    return !this.isOver && this.#played < this.#line.length;
  }
}
