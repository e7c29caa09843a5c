/** What the site adds to the table's export file: lessons, puzzles and the game last played, by their stored names. */
import { mergeLastPlayed } from './last-played.ts';
import { mergeLessons } from './lesson-progress.ts';
import { recall, rememberedNames, showRemembered } from './remembered.ts';
import type { Table } from './tables.ts';
import { mergePuzzles } from './trainer/progress.ts';

const EXPORTED = /^(lessons?:|puzzle(-help)?:|last-played$)/;

/** Several times what all the lessons and puzzles come to. More would only fill the room that games need. */
const MOST_ENTRIES = 2000;

export const pageData = {
  export(): Record<string, string | undefined> {
    const names = rememberedNames().filter((name) => EXPORTED.test(name));
    return Object.fromEntries(names.sort().map((name) => [name, recall(name)]));
  },

  /** The file may be another page's, or have been edited. Each part takes only what it knows, and passes over the rest. */
  import(data: unknown): void {
    if (typeof data !== 'object' || !data) return;
    const imported = new Map(Object.entries(data).slice(0, MOST_ENTRIES));
    mergeLessons(imported);
    mergePuzzles(imported);
    mergeLastPlayed(imported);
    showRemembered();
  },
} satisfies Table['pageData'];
