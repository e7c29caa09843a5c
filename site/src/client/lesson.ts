import type { Attributes } from '../lib/attributes.ts';
import { find, findAll } from './dom.ts';
import { recordLesson } from './lesson-progress.ts';
import { setAttributes, tableIn } from './tables.ts';

const EXAMPLE_ATTRIBUTES = ['moves', 'marks', 'solution'];

/** Opens a lesson's answer, and counts the lesson as done. */
export function passLesson(lesson: Element): void {
  lesson.querySelector('details')?.toggleAttribute('open', true);
  recordLesson(lesson);
}

/** A button with `data-example` puts those attributes on the lesson's table. Pressed again, it takes them off. */
export function wireLesson(lesson: HTMLElement): void {
  const table = tableIn(lesson);
  const buttons = findAll('[data-example]', lesson);
  for (const button of buttons) {
    button.addEventListener('click', () => {
      const chosen = button.ariaPressed === 'true' ? undefined : button;
      for (const each of buttons) each.ariaPressed = String(each === chosen);
      setAttributes(table, EXAMPLE_ATTRIBUTES, JSON.parse(chosen?.dataset.example ?? '{}') as Attributes);
      // An example may start from the same cards as the last, which alone would not lay them out afresh,
      // nor take away the last one's refusal.
      if (table.game) table.restart();
      find('.table', lesson).scrollIntoView({ block: 'nearest' });
    });
  }
  table.addEventListener('solitaire-solved', () => passLesson(lesson));
  // Once Show me has played the answer, open its explanation too.
  table.addEventListener('solitaire-move', ({ detail }) => {
    if (detail.automatic) lesson.querySelector('details')?.toggleAttribute('open', true);
  });
}
