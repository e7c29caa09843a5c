// The buttons under the solver's answers. They lead on into the game, so only the player's own game has them.
import type { Review, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Judgement } from '@napoleon-solitaire/solver/tries';
import { isOwnGame } from '../table/activity.ts';
import type { NoticeAction } from '../table/notice.ts';
import type { Table } from '../table/table.ts';

const hasAllControls = ({ activity, display }: Table): boolean =>
  isOwnGame(activity) && display.controls === 'full';

export const stepsAfterHint = (table: Table, hint: Suggestion | undefined): NoticeAction[] =>
  hint && hint.plan.length > 1 && hasAllControls(table) && table.config.allows('show-plan')
    ? ['show-plan']
    : [];

/** The coach, who was not `asked`, offers only a way out of a lost game. */
export function stepsAfterVerdict(table: Table, { verdict }: SolveResult, asked: boolean): NoticeAction[] {
  // A review has buttons of its own.
  if (!isOwnGame(table.activity) || table.activity.name === 'reviewing') return [];
  const review: NoticeAction[] = table.session!.game.canUndo ? ['review'] : [];
  if (verdict === 'unwinnable') return asked || hasAllControls(table) ? review : [];
  if (!asked) return [];
  return verdict === 'winnable' ? ['watch'] : ['search-longer', ...review];
}

export const stepsAfterFailure = ({ activity, display }: Table, judgement?: Judgement): NoticeAction[] =>
  judgement?.verdict === 'unwinnable' &&
  judgement.line.length &&
  isOwnGame(activity) &&
  display.controls !== 'none'
    ? ['watch-failure']
    : [];

/** After a review that is not opened, since it blames no move. */
export function stepsAfterReview(table: Table, { firstLost, lastWinnable }: Review): NoticeAction[] {
  if (table.activity.name !== 'playing') return [];
  if (lastWinnable !== undefined) return ['watch'];
  if (firstLost !== 0) return ['review-longer'];
  return hasAllControls(table) && !table.newGameRestarts ? ['new-game'] : [];
}
