import { html, nothing, type TemplateResult } from 'lit';
import { barView } from './chrome/bar.ts';
import { Commands } from './chrome/commands.ts';
import { Notices } from './chrome/notices.ts';
import { Cursor } from './input/cursor.ts';
import { keyAction } from './input/keyboard.ts';
import { Pointer } from './input/pointer.ts';
import type { Model } from './model.ts';
import type { Session } from './play/session.ts';
import { Presence } from './presence.ts';
import { Board } from './table/board.ts';
import { Gauge } from './table/gauge.ts';
import { nodeId } from './table/pile-view.ts';
import { composeScene } from './table/scene.ts';

/** The shadow DOM of one table: it draws the model, and feeds it the player's input. */
export class View {
  readonly #host: HTMLElement;
  readonly #model: Model;
  readonly #changed: () => void;
  readonly #commands: Commands;
  readonly #notices: Notices;
  readonly #presence: Presence;
  readonly #gauge = new Gauge(() => {
    this.#pointer?.cancel();
    this.#changed();
  });
  readonly #cursor = new Cursor();
  // These two come with the first drawing.
  #board?: Board;
  #pointer?: Pointer;
  #hadFocus = false;

  constructor(host: HTMLElement, model: Model, changed: () => void) {
    this.#host = host;
    this.#model = model;
    this.#changed = changed;
    this.#commands = new Commands(model, host);
    this.#notices = new Notices(this.#commands);
    this.#presence = new Presence(() => {
      // Storage has no lock: from another window, this could land on a move made at the same instant.
      if (host.ownerDocument.hasFocus()) model.saveClock();
      // Changing the clock's text would lay the page out in mid-drag. The drop draws it again.
      if (!this.#pointer?.pressed) changed();
    });
  }

  /** False while a lazy table waits to come into view. */
  get awake(): boolean {
    return (
      this.#host.isConnected && (this.#presence.seen || this.#model.controller.display.loading === 'eager')
    );
  }

  get #session(): Session | undefined {
    return this.#model.error || !this.awake ? undefined : this.#model.controller.session;
  }

  connect(signal: AbortSignal): void {
    this.#presence.watch(this.#host, signal, this.#changed, (hidden) => {
      this.#model.controller.hidden = hidden;
      if (hidden) this.#model.saveClock();
    });
    signal.addEventListener('abort', () => {
      this.#gauge.stop();
      this.#pointer?.cancel();
      this.#commands.overlay?.dismiss();
    });
  }

  template(): TemplateResult {
    const { controller, error } = this.#model;
    const { words, display, paused } = controller;
    const session = this.#session;
    const playing = !!session && display.mode === 'play';
    this.#hadFocus = !!this.#host.shadowRoot!.activeElement;
    const classes = [display.theme, display.mode, display.fourColor && 'four-color', paused && 'paused'];
    return html`<div class="sizer ${display.mode}"></div>
      <div class="frame ${classes.filter(Boolean).join(' ')}" part="frame" @keydown=${this.#onKey}>
        <div class="stage" ?hidden=${!!error}>
          <div
            class="felt"
            part="table"
            role=${playing ? 'application' : 'group'}
            tabindex=${error || display.mode === 'view' ? nothing : 0}
            aria-label=${session ? words.say('table', { game: words.game(session.game.rules) }) : nothing}
            aria-describedby=${playing ? 'help' : nothing}
            aria-activedescendant=${playing && !paused ? nodeId(this.#cursor.spot(session.game.state)) : nothing}
          ></div>
          ${this.#notices.view()}
        </div>
        ${error && html`<p class="error" part="error" role="alert">${words.error(error)}</p>`}
        <div class="foot">${barView(this.#commands)}</div>
        <p id="help" hidden>${words.say('table-help')}</p>
        <div><p class="unseen" role="status">${controller.announcement}</p></div>
      </div>`;
  }

  /** Call after the template has been rendered: the cards need the felt's size. */
  drawn(): void {
    const model = this.#model;
    const root = this.#host.shadowRoot!;
    const session = this.#session;
    const board = (this.#board ??= new Board(root.querySelector('.felt')!));
    const pointer = (this.#pointer ??= new Pointer(model, board, this.#cursor));
    pointer.cancelIfStale();
    const trail = model.controller.takeTrail();
    if (session) {
      const { controls, mode } = model.controller.display;
      const scene = composeScene(model, session, {
        room: this.#gauge.read(board.felt, controls + mode),
        cursor: this.#cursor,
        pressed: pointer.pressed,
        animate: this.#presence.animates,
        spread: this.#commands.spread,
      });
      board.draw(scene, trail);
    } else board.clear();

    if (model.error) this.#commands.overlay?.dismiss();
    else this.#commands.overlay?.dialog.draw();
    // The button that had the focus may have gone with its notice.
    if (this.#hadFocus && !root.activeElement) this.focus({ preventScroll: true });
    this.#presence.tickAfter(session?.clock.running ? session.clock.elapsed : undefined);
  }

  focus(options?: FocusOptions): void {
    this.#board?.felt.focus(options);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const commands = this.#commands;
    const target = event.target as Element;
    const arrangement = this.#board?.shown?.arrangement;
    if (!arrangement || !this.#session || target.closest('dialog')) return;
    const context = { model: this.#model, commands, cursor: this.#cursor, arrangement };
    let action = keyAction(event, !!target.closest('.felt'), context);
    if (event.key === 'Escape' && this.#pointer!.pressed) action = () => this.#pointer!.cancel();
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (target.matches('.spread')) this.focus();
    action();
    this.#changed();
  };
}
