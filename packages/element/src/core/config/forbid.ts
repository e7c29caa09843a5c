import { isBlank, parseSetting } from '@napoleon-solitaire/engine';
import type { MessageKey } from '../words/messages.ts';

const AIDS = ['hint', 'solve', 'undo'] as const;

/** A kind of help that a host may forbid. */
export type Aid = (typeof AIDS)[number];

/**
 * The aids that each control gives. Some count as `undo` because they can return to an earlier position: a review,
 * a line that is played and then taken back, an import of an earlier export, and a second try at a deal.
 */
const AIDS_BEHIND = {
  hint: ['hint'],
  'show-plan': ['hint', 'undo'],
  'mistake-alerts': ['hint', 'undo'],
  solve: ['solve'],
  'search-longer': ['solve'],
  watch: ['solve'],
  'watch-failure': ['solve', 'undo'],
  'show-me': ['solve'],
  review: ['solve', 'undo'],
  'review-longer': ['solve', 'undo'],
  undo: ['undo'],
  redo: ['undo'],
  restart: ['undo'],
  import: ['undo'],
  'deal-again': ['undo'],
  delete: ['undo'],
} satisfies { [Control in MessageKey]?: Aid[] };

/** Whether a control, named by the key of its label, gives none of the forbidden aids. */
export function isAllowed(control: MessageKey, forbidden: readonly Aid[]): boolean {
  const needs: { [Control in MessageKey]?: Aid[] } = AIDS_BEHIND;
  return (needs[control] ?? []).every((aid) => !forbidden.includes(aid));
}

/** Reads a list, as text or an array. It may have commas, and `hints` for `hint`. */
export function readForbidden(value: unknown): Aid[] {
  const words = [value].flat().flatMap((each) => (typeof each === 'string' ? each.split(/[\s,;]+/) : each));
  const singular = (word: unknown): unknown =>
    AIDS.find((aid) => typeof word === 'string' && word.toLowerCase() === `${aid}s`) ?? word;
  return words
    .filter((word) => !isBlank(word) && word !== false)
    .map((word) => parseSetting('forbid', { words: AIDS }, singular(word)) as Aid);
}
