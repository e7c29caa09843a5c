/** A button on a notice. Its name is its label's key, its part, and the control that it runs. */
export type NoticeAction =
  | 'new-game'
  | 'restart'
  | 'resume'
  | 'review'
  | 'review-longer'
  | 'show-answer'
  | 'try-again'
  | 'play-on'
  | 'show-plan'
  | 'undo-plan'
  | 'search-longer'
  | 'cancel'
  | 'watch'
  | 'play'
  | 'pause'
  | 'step'
  | 'take-over'
  | 'resume-saved'
  | 'replace-saved'
  | 'set-aside';

/** Something that the table says. */
export interface Remark {
  readonly text: string;
  readonly detail?: string;
  readonly tone?: 'refusal' | 'good' | 'bad' | 'win';
}

/** A remark that may have buttons. */
export interface Notice extends Remark {
  readonly actions?: readonly NoticeAction[];
  /** How much of a search's time has gone, from 0 to 1. */
  readonly progress?: number;
  /** What its close button does. Absent where it has none. */
  readonly close?: () => void;
}

export const inWords = ({ text, detail }: Remark): string => (detail ? `${text} ${detail}` : text);
