import type { State } from '@napoleon-solitaire/engine';
import type { Notice } from '../../core/notices/notice.ts';
import type { Transition } from '../../core/play/transition.ts';
import type { TableState } from '../../core/table-state.ts';
import { type Cue, cuesFor } from './cues.ts';
import { synthesise } from './synth.ts';

/** Gives a sound to what the table has just drawn. */
export class Sounds {
  readonly #host: HTMLElement;
  readonly #state: TableState;
  #audio?: AudioContext;
  /** What the last cues play through. Cutting it off silences those that are still to come. */
  #output?: AudioNode;
  #lastDrawn?: State;
  #lastRefusal?: Notice;

  constructor(host: HTMLElement, state: TableState) {
    this.#host = host;
    this.#state = state;
  }

  follow(transition: Transition, landings: readonly number[]): void {
    const refusal = this.#state.notices.find(({ tone }) => tone === 'refusal');
    const cues = this.#lastDrawn ? cuesFor(this.#lastDrawn, transition, landings) : [];
    if (refusal && refusal !== this.#lastRefusal) cues.push({ name: 'refuse', at: 0 });
    this.#lastDrawn = this.#state.session?.game.state;
    this.#lastRefusal = refusal;
    if (cues.length) this.#play(cues);
  }

  stop(): void {
    void this.#audio?.close();
    this.#audio = this.#output = this.#lastDrawn = undefined;
  }

  #play(cues: readonly Cue[]): void {
    const view = this.#host.ownerDocument.defaultView;
    // Until the reader has touched the page, a browser would hold the sounds back and play them all later.
    if (!view?.AudioContext || view.navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new view.AudioContext());
    if (audio.state !== 'running') audio.resume().catch(() => {});
    this.#output?.disconnect();
    const output = (this.#output = audio.createGain());
    output.connect(audio.destination);
    for (const { name, at } of cues) synthesise(audio, name, audio.currentTime + at / 1000, output);
  }
}
