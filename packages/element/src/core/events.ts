import type { Review, SolveResult, Suggestion } from '@napoleon-solitaire/solver';

/** Help from the solver: what its method resolves to, and what the table says of it. */
export type Help = { message: string } & (
  | { kind: 'hint'; answer: Suggestion | undefined }
  | { kind: 'verdict'; answer: SolveResult }
  | { kind: 'review'; answer: Review }
);

/** The `detail` of each event, by its name after `solitaire-`. */
interface EventDetails {
  start: { deal: string; resumed: boolean };
  move: { move: string; automatic: boolean };
  undo: { moves: string[] };
  win: { moves: number; time: number; aided: boolean; watched: boolean };
  solved: { moves: string[]; mistakes: number; aided: boolean };
  stuck: { reason: 'no-moves' | 'dead-end' };
  hint: Help;
  change: Record<string, never>;
  error: { code: string; message: string };
}

export type SolitaireEventMap = {
  [Name in keyof EventDetails as `solitaire-${Name}`]: CustomEvent<EventDetails[Name]>;
};

export type TableEvent = {
  [Name in keyof EventDetails]: { readonly name: Name; readonly detail: EventDetails[Name] };
}[keyof EventDetails];

/** Comes last of the events that one action sets off. */
export const CHANGE: TableEvent = { name: 'change', detail: Object.freeze({}) };

/** Tells the page. Its listeners run at once and may play or undo, so finish changing the state first. */
export type Emit = (...events: TableEvent[]) => void;
