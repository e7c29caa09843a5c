import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Comments } from '../../core/config/line.ts';
import type { SessionView, Turn } from '../../core/game/session.ts';
import { shortMove } from '../../core/words/shorthand.ts';
import type { Words } from '../../core/words/words.ts';
import { seek } from '../../core/play/replay.ts';
import type { ViewContext } from '../context.ts';

function entries(words: Words, turns: readonly Turn[], comments: Comments): TemplateResult[] {
  const moves = turns.map(({ steps, states }) => shortMove(words, states[0]!, steps[0]!.move, states[1]!));
  const labels = [words.say('first'), ...moves];
  return labels.map(
    (label, count) =>
      html`<button type="button" tabindex="-1" value=${count}>
          <small .textContent=${count || ''}></small> <span .textContent=${label}></span>
        </button>
        ${comments.has(count) ? html`<p part="comment" dir="auto" lang=${words.pageLanguage} .textContent=${comments.get(count)!}></p>` : nothing}`,
  );
}

/** Tells the print styles whether the list can grow, and if not, how much text it must fit. */
function prepareForPrint(panel: HTMLElement): void {
  const view = panel.ownerDocument.defaultView;
  const isFramed = view !== view?.top;
  panel.classList.toggle('shrinks', isFramed);
  panel.classList.toggle('grows', !isFramed);
  if (!isFramed) return;
  // Bytes are counted, since letters that are wide, as in Japanese, take more of them.
  const { length } = new TextEncoder().encode(panel.textContent.replace(/\s+/g, ' '));
  panel.style.setProperty('--_letters', String(length));
}

/** The panel of a replay: its moves with their comments, and a slider. */
export class MoveList {
  readonly #context: ViewContext;
  /** The button of the move that was last played. */
  #current?: HTMLButtonElement;
  #scrolledAt = '';

  constructor(context: ViewContext) {
    this.#context = context;
  }

  draw(panel: HTMLElement, session: SessionView): void {
    const { table } = this.#context;
    const { words, commentary } = table;
    const { comments } = commentary;
    const { turns } = session;
    const played = session.done.length;
    const commented = [...comments.keys()];
    const jump = (label: 'previous-comment' | 'next-comment', to: number | undefined): TemplateResult =>
      html`<button
        type="button"
        class="pill"
        part=${label}
        aria-disabled=${to === undefined ? 'true' : nothing}
        @click=${() => seek(table, to ?? played)}
        .textContent=${words.say(label)}
      ></button>`;
    const jumps = [
      jump(
        'previous-comment',
        commented.findLast((count) => count < played),
      ),
      jump(
        'next-comment',
        commented.find((count) => count > played),
      ),
    ];
    const contents = [words, turns.at(-1), commentary.annotations];
    render(
      html`<div
          class="move-list"
          part="move-list"
          role="group"
          aria-label=${words.say('move-list')}
          @click=${this.#onClick}
          @keydown=${this.#onKey}
        >
          ${guard(contents, () => entries(words, turns, comments))}
        </div>
        <div class="seek">
          <input
            type="range"
            part="scrubber"
            aria-label=${words.say('scrubber')}
            aria-valuetext=${words.say('move-of', { number: played, count: turns.length })}
            max=${turns.length}
            .value=${live(String(played))}
            @input=${(event: Event) => seek(table, (event.target as HTMLInputElement).valueAsNumber)}
          />
          ${commented.some(Boolean) ? jumps : nothing}
        </div>`,
      panel,
    );
    this.#follow(panel.querySelector('.move-list')!, played);
    prepareForPrint(panel);
  }

  /** Marks the current move by hand, since a list of hundreds need not be drawn again at each step. */
  #follow(list: HTMLElement, played: number): void {
    const last = this.#current;
    const current = (this.#current = list.querySelector<HTMLButtonElement>(`[value='${played}']`)!);
    if (current !== last) {
      last?.removeAttribute('aria-current');
      last?.setAttribute('tabindex', '-1');
      current.setAttribute('aria-current', 'step');
      current.tabIndex = 0;
      if (list.matches(':focus-within')) current.focus({ preventScroll: true });
    }
    const scrolledAt = `${played} ${list.clientWidth} ${list.clientHeight}`;
    if (scrolledAt === this.#scrolledAt && current === last) return;
    this.#scrolledAt = scrolledAt;
    // Only the list scrolls, never the page. A move with a comment goes to the top, to leave that the most room.
    const top = current.offsetTop - 4;
    const hasComment = current.nextElementSibling?.matches('p');
    const inView =
      top >= list.scrollTop && top + 2 * current.offsetHeight <= list.scrollTop + list.clientHeight;
    if (hasComment || !inView) list.scrollTop = top;
  }

  readonly #onClick = ({ target }: Event): void => {
    const button = (target as Element).closest('button');
    if (button) seek(this.#context.table, Number(button.value));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const played = Number(this.#current!.value);
    const to = { ArrowLeft: played - 1, ArrowRight: played + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    seek(this.#context.table, to);
  };
}
