import { isWon } from '@napoleon-solitaire/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Action, Notice } from '../play/notice.ts';
import { formatTime } from '../words/words.ts';
import { actionButton, closeButton } from './buttons.ts';
import type { Commands } from './commands.ts';

/** What follows from the state of the game itself. */
function gameNotice(commands: Commands): Notice | undefined {
  const { controller, dealer } = commands.model;
  const { session, words, display, over } = controller;
  if (!session) return dealer.wanted && { text: words.say('finding-deal') };
  const { game, clock, standing } = session;
  const playing = display.mode === 'play';
  const offer = (...actions: Action[]): Action[] => (playing && display.controls === 'full' ? actions : []);
  const newGame: Action = { label: session.start.position ? 'restart' : 'new-game', run: commands.newGame };
  if (isWon(game.state)) {
    const detail = words.say('won-detail', { moves: game.moveCount, time: formatTime(clock.elapsed) });
    return playing && standing.stage === 'won'
      ? { tone: 'win', text: words.say('won'), detail, actions: offer(newGame) }
      : { tone: 'win', text: words.say('won-watched'), actions: offer(newGame) };
  }
  if (!over) return undefined;
  const text = words.say(over === 'no-moves' ? 'stuck' : over);
  return { tone: 'bad', text, actions: offer(newGame, { label: 'go-back', run: commands.goBack }) };
}

/** The messages that lie over the foot of the felt. Those with buttons can be closed, to see the cards beneath. */
export class Notices {
  readonly #commands: Commands;
  /** Ends with the position whose notice the player closed. */
  #closedGameNotice?: AbortSignal;
  #closedStorageNotice?: string;
  #storage?: typeof import('./storage-notice.ts');
  #requested = false;

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  view(): TemplateResult | typeof nothing {
    const commands = this.#commands;
    const { controller, error } = commands.model;
    const { words, display, notice } = controller;
    if (error || display.mode === 'view') return nothing;
    if (controller.paused) {
      const actions: Action[] = [{ label: 'resume', run: commands.togglePause }];
      return html`<div class="dock">
        ${this.#notice({ tone: 'win', text: words.say('paused'), actions })}
      </div>`;
    }
    const storage = this.#storageNotice();
    const closeStorage = (text?: string) => () => {
      this.#closedStorageNotice = text;
      controller.changed();
    };
    const main = notice ?? (this.#closedGameNotice?.aborted === false ? undefined : gameNotice(commands));
    const closeMain = (): void => {
      if (notice) notice.closed?.();
      else this.#closedGameNotice = controller.signal;
      controller.show(undefined);
    };
    const canFinish = controller.finishing && commands.model.playable && display.controls === 'full';
    return html`<div class="dock">
      ${canFinish ? actionButton(words, { label: 'finish', run: () => controller.finish() }, true) : nothing}
      <div class="storage" role="status">
        ${
          storage &&
          (storage.text === this.#closedStorageNotice
            ? actionButton(words, { label: 'not-saving', run: closeStorage() })
            : this.#notice(storage, closeStorage(storage.text)))
        }
      </div>
      ${main && this.#notice(main, main.actions?.length ? closeMain : undefined)}
    </div>`;
  }

  #storageNotice(): Notice | undefined {
    const { model } = this.#commands;
    if (!this.#requested && (model.keeper.rival ?? model.keeper.error)) {
      this.#requested = true;
      import('./storage-notice.ts').then((loaded) => {
        this.#storage = loaded;
        model.controller.changed();
      }, model.reportFailure);
    }
    return this.#storage?.storageNotice(model);
  }

  #notice({ text, detail, tone, actions = [], progress }: Notice, close?: () => void): TemplateResult {
    const { words } = this.#commands.model.controller;
    return html`<div class="notice ${tone ?? ''}" part="message">
      <p>${text} ${detail ? html`<small>${detail}</small>` : nothing}</p>
      ${progress === undefined ? nothing : html`<progress aria-label=${text} .value=${progress}></progress>`}
      ${actions.map((action, index) => actionButton(words, action, !index))}
      ${close && closeButton(words, close)}
    </div>`;
  }
}
