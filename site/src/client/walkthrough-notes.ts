import { find, findAll } from './dom.ts';
import { tableIn, TAG } from './tables.ts';

/** Shows the note that a replay has reached, and steps the replay from note to note. */
export async function syncNotesWithReplay(walkthrough: HTMLElement): Promise<void> {
  await customElements.whenDefined(TAG);
  const table = tableIn(walkthrough);
  const notes = findAll('[data-after]', walkthrough);
  const noteMoveCounts = notes.map((note) => Number(note.dataset.after));
  const played = (): number => table.game!.moveCount;

  function showNote(): void {
    const reached = noteMoveCounts.findLastIndex((moveCount) => moveCount <= played());
    notes.forEach((note, index) => note.classList.toggle('current', index === reached));
  }

  function goTo(moveCount = played()): void {
    while (played() < moveCount && table.redo());
    while (played() > moveCount && table.undo());
  }

  find('[data-turn=on]', walkthrough).addEventListener('click', () => {
    goTo(noteMoveCounts.find((moveCount) => moveCount > played()));
  });
  find('[data-turn=back]', walkthrough).addEventListener('click', () => {
    goTo(noteMoveCounts.findLast((moveCount) => moveCount < played()));
  });
  for (const type of ['solitaire-start', 'solitaire-move', 'solitaire-undo']) {
    table.addEventListener(type, showNote);
  }
}
