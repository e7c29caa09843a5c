import type { SolitaireError } from 'napoleon-solitaire/engine';
import { isBankingMove } from '../lib/moves.ts';
import { find, findAll } from './dom.ts';
import { tableIn, TAG } from './tables.ts';

const PAUSE_MS = 700;
const BANKING_PAUSE_MS = 350;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Sets up the buttons of a lesson: `data-show` plays its moves from the start, slowly enough to follow,
 * and `data-do` undoes or resets. Touching the table stops the playback, so that the reader can take over.
 */
export async function wireLessonButtons(lesson: HTMLElement): Promise<void> {
  const table = tableIn(lesson);
  const status = find('[role=status]', lesson);
  // A token: a playback stops as soon as this is no longer its own.
  let currentPlayback: object | undefined;

  function stop(): void {
    currentPlayback = undefined;
    status.textContent = '';
  }

  async function show(moves: string[], outcome = ''): Promise<void> {
    stop();
    const thisPlayback = (currentPlayback = {});
    table.restart();
    table.scrollIntoView({ block: 'nearest' });
    try {
      for (const move of moves) {
        await pause(isBankingMove(move) ? BANKING_PAUSE_MS : PAUSE_MS);
        if (currentPlayback !== thisPlayback) return;
        table.play(move);
      }
      status.textContent = outcome;
    } catch (error) {
      status.textContent = `Refused. ${(error as SolitaireError).reason}`;
    }
  }

  await customElements.whenDefined(TAG);
  table.addEventListener('pointerdown', stop);
  table.addEventListener('keydown', stop);
  for (const button of findAll('[data-show]', lesson)) {
    button.addEventListener('click', () => {
      if ('reveals' in button.dataset) find<HTMLDetailsElement>('details', lesson).open = true;
      void show(button.dataset.show!.split(' '), button.dataset.outcome);
    });
  }
  for (const button of findAll('[data-do]', lesson)) {
    button.addEventListener('click', () => {
      stop();
      if (button.dataset.do === 'undo') table.undo();
      else table.restart();
    });
  }
}
