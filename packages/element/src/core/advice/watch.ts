import type { Configuration } from '../config/configuration.ts';
import type { Notice } from '../notices/notice.ts';
import type { Controller } from '../play/controller.ts';
import { Playback } from '../play/playback.ts';

/** Plays a winning line for the player to watch. */
export class Watch {
  readonly playback: Playback;

  readonly #config: Configuration;
  readonly #controller: Controller;
  readonly #movesLeft: string[];
  /** The position that the moves left are for. */
  #positionId: number;

  constructor(config: Configuration, controller: Controller, line: readonly string[], changed: () => void) {
    this.#config = config;
    this.#controller = controller;
    this.#movesLeft = [...line];
    this.#positionId = controller.positionId;
    this.playback = new Playback(config, () => this.#advance(), changed);
  }

  /** True at the end of the line, and once the player or a script has changed the position. */
  get isOver(): boolean {
    return !this.#movesLeft.length || this.#positionId !== this.#controller.positionId;
  }

  get notice(): Notice {
    return {
      topic: 'watch',
      text: this.#config.words.say('watching', { count: this.#movesLeft.length }),
      actions: [this.playback.playing ? 'pause' : 'play', 'step', 'take-over'],
    };
  }

  #advance(): boolean {
    // Expect the id that this move will bring, so that `isOver` does not take it for the player's.
    this.#positionId++;
    this.#controller.demonstrate(this.#movesLeft.shift()!);
    return !this.isOver;
  }
}
