// The buttons under the solver's answers.
import type { GameView } from '@napoleon-solitaire/engine';
import type { Review, SolveResult, Suggestion } from '@napoleon-solitaire/solver';
import type { Configuration } from '../config/configuration.ts';
import type { NoticeAction } from '../notices/notice.ts';
import type { Dealer } from '../play/dealer.ts';

const hasAllControls = ({ display }: Configuration): boolean =>
  display.mode === 'play' && display.controls === 'full';

export const stepsAfterHint = (config: Configuration, hint: Suggestion | undefined): NoticeAction[] =>
  hint && hint.plan.length > 1 && hasAllControls(config) && config.allows('show-plan') ? ['show-plan'] : [];

/** The coach, who was not `asked`, offers only a way out of a lost game. */
export function stepsAfterVerdict(
  config: Configuration,
  game: GameView,
  { verdict }: SolveResult,
  asked: boolean,
): NoticeAction[] {
  if (config.display.mode !== 'play') return [];
  const review: NoticeAction[] = game.canUndo ? ['review'] : [];
  if (verdict === 'unwinnable') return asked || hasAllControls(config) ? review : [];
  if (!asked) return [];
  return verdict === 'winnable' ? ['watch'] : ['search-longer', ...review];
}

/** After a review that found no win anywhere. */
export function stepsAfterNoWin(
  config: Configuration,
  dealer: Dealer,
  { firstLost }: Review,
): NoticeAction[] {
  if (config.display.mode !== 'play') return [];
  if (firstLost !== 0) return ['review-longer'];
  return hasAllControls(config) && !dealer.newGameRestarts ? ['new-game'] : [];
}
