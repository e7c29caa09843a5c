// Only this much of a stored review is needed before the code that shows one is fetched.
import { type Rules, rulesKey } from '@napoleon-solitaire/engine';
import type { Session } from '../game/session.ts';
import type { GuardedStore } from './guarded-store.ts';

export const reviewName = (rules: Rules): string => `review:${rulesKey(rules)}`;

/** Whether a review was open when the page was last left with this game in play. */
export const hasOpenReview = (storage: GuardedStore, { scorecard, start }: Session): boolean =>
  storage.peek((store) => store.read(reviewName(start.rules), ({ over }) => over)) === scorecard.id;
