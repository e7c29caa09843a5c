import type { State } from '@napoleon-solitaire/engine';
import type { Remark } from '../../core/table/notice.ts';
import type { Transition } from '../../core/table/transition.ts';
import type { Table } from '../../core/table/table.ts';
import { type Cue, cuesFor } from './cues.ts';
import { synthesise } from './synth.ts';

/** Gives a sound to what the table has just drawn. */
export class Sounds {
  readonly #host: HTMLElement;
  readonly #table: Table;
  #audio?: AudioContext;
  /** What the last cues play through. Cutting it off silences those that are still to come. */
  #output?: AudioNode;
  #lastDrawn?: State;
  #lastRefusal?: Remark;

  constructor(host: HTMLElement, table: Table) {
    this.#host = host;
    this.#table = table;
  }

  follow(transition: Transition, landings: readonly number[]): void {
    const { remark } = this.#table.notices;
    const refusal = remark?.tone === 'refusal' ? remark : undefined;
    const cues = this.#lastDrawn ? cuesFor(this.#lastDrawn, transition, landings) : [];
    if (refusal && refusal !== this.#lastRefusal) cues.push({ name: 'refuse', at: 0 });
    this.#lastDrawn = this.#table.session?.game.state;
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
    if (!view?.navigator.userActivation.hasBeenActive) return;
    const audio = (this.#audio ??= new view.AudioContext());
    if (audio.state !== 'running') audio.resume().catch(() => {});
    this.#output?.disconnect();
    const output = (this.#output = audio.createGain());
    output.connect(audio.destination);
    for (const { name, at } of cues) synthesise(audio, name, audio.currentTime + at / 1000, output);
  }
}
