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

/** What a notice with a close button is about, which decides what closing it does. */
export type Topic = 'game' | 'verdict' | 'search' | 'watch' | 'review' | 'storage';

/** Something that the table says. It is plain data, so it cannot hold on to a game that has gone. */
export interface Notice {
  readonly text: string;
  readonly detail?: string;
  readonly tone?: 'refusal' | 'good' | 'bad' | 'win';
  readonly actions?: readonly NoticeAction[];
  /** How much of a search's time has gone, from 0 to 1. */
  readonly progress?: number;
  /** Absent where there is no close button. */
  readonly topic?: Topic;
  /** Set on a puzzle's answer or an author's comment that stays on show beside other notices. */
  readonly isAside?: boolean;
}

/** A notice of words alone. */
export type Remark = Pick<Notice, 'text' | 'detail' | 'tone'>;

export const inWords = ({ text, detail }: Remark): string => (detail ? `${text} ${detail}` : text);

export const hasButtons = ({ actions }: Notice): boolean => !!actions?.length;
