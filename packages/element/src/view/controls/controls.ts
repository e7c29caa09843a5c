import type { ChosenStart } from '../../core/game/start.ts';
import type { TableState } from '../../core/table-state.ts';
import type { MessageKey } from '../../core/words/messages.ts';
import type { ViewContext } from '../context.ts';

interface Control {
  run(context: ViewContext): void;
  /** Always, if absent. */
  enabled?(state: TableState): boolean;
}

const hasGame = ({ session }: TableState): boolean => !!session;
const canUndo = ({ session }: TableState): boolean => !!session?.game.canUndo;
const canRedo = ({ session }: TableState): boolean => !!session?.game.canRedo;
const canAskSolver = (state: TableState): boolean => state.canAskSolver;
const isOnSavedDaily = (state: TableState): boolean => state.hasStorage && !!state.session?.start.daily;
const hasMoreToPlay = (state: TableState): boolean => state.display.mode === 'play' || canRedo(state);

// Unlike the element's methods, these two ask before they throw a game away.

/** Starts the chosen game, or else a new one. */
export function startGame({ state, commands, dialogs }: ViewContext, chosen?: ChosenStart): void {
  commands.saving.follow();
  const deal = state.dealInTheWay(chosen);
  if (deal) dialogs.askToReplace(deal, () => commands.newGame(chosen, true));
  else if (state.newGameLosesPlay(chosen)) dialogs.askToLeave('new-game', () => commands.newGame(chosen));
  else commands.newGame(chosen);
}

function restart({ state, commands, dialogs }: ViewContext): void {
  commands.saving.follow();
  const losesMoves = state.inProgress && (canUndo(state) || canRedo(state));
  if (losesMoves) dialogs.askToLeave('restart', () => commands.restart());
  else commands.restart();
}

/** Goes back or on by some turns. A replay stops playing by itself once the viewer steers it. */
const travel =
  (direction: 'undo' | 'redo', turns: number) =>
  ({ commands }: ViewContext): void => {
    commands.pausePlayback();
    commands[direction](turns);
  };

/**
 * What each button and key does, wherever it appears. A control's name is also the key of its label and its part,
 * so a button cannot say one thing and do another.
 */
const CONTROLS = {
  undo: { run: travel('undo', 1), enabled: canUndo },
  redo: { run: travel('redo', 1), enabled: canRedo },
  finish: { run: ({ commands }) => commands.finish(), enabled: (state) => state.canFinish },
  'new-game': { run: (context) => startGame(context) },
  restart: { run: restart, enabled: hasGame },
  daily: { run: (context) => startGame(context, { deal: context.state.dailyDeal }), enabled: hasGame },
  'leave-daily': { run: ({ commands }) => commands.leaveDaily(), enabled: isOnSavedDaily },
  resume: { run: ({ commands }) => commands.togglePause(), enabled: (state) => state.paused },

  // The solver
  hint: { run: ({ commands }) => commands.reportIfFails(commands.hint()), enabled: canAskSolver },
  solve: { run: ({ commands }) => commands.askForVerdict('usual'), enabled: canAskSolver },
  'search-longer': { run: ({ commands }) => commands.askForVerdict('longer') },
  cancel: { run: ({ commands }) => commands.cancelSearches() },
  watch: { run: ({ commands }) => commands.watchWin() },
  'take-over': { run: ({ commands }) => commands.takeOver() },
  'show-plan': { run: ({ commands }) => commands.watchPlan() },
  'undo-plan': { run: ({ commands }) => commands.undoPlan() },

  // A review
  review: { run: ({ commands }) => commands.askForReview('usual') },
  'review-longer': { run: ({ commands }) => commands.askForReview('longer') },
  'try-again': { run: ({ commands }) => commands.tryAgain() },
  'show-answer': { run: ({ commands }) => commands.showAnswer() },
  'play-on': { run: ({ commands }) => commands.takeOver() },

  // A replay, or a watched win
  first: { run: travel('undo', Infinity), enabled: canUndo },
  back: { run: travel('undo', 1), enabled: canUndo },
  play: { run: ({ commands }) => commands.startPlayback(), enabled: hasMoreToPlay },
  pause: { run: ({ commands }) => commands.pausePlayback() },
  step: { run: ({ commands }) => commands.stepPlayback(), enabled: hasMoreToPlay },
  last: { run: travel('redo', Infinity), enabled: canRedo },

  'show-me': { run: ({ commands }) => commands.showSolution(), enabled: (state) => !!state.solution },

  // Panels
  rules: { run: ({ dialogs }) => dialogs.open('rules'), enabled: hasGame },
  keys: { run: ({ dialogs }) => dialogs.open('keys'), enabled: hasGame },
  menu: { run: ({ dialogs }) => dialogs.open('menu'), enabled: hasGame },

  // Trouble with saving
  'resume-saved': { run: ({ commands }) => commands.saving.resumeSaved() },
  'replace-saved': { run: ({ commands }) => commands.saving.replaceSaved() },
  'set-aside': { run: ({ commands }) => commands.saving.setAsideUnreadable() },
  'not-saving': { run: ({ commands }) => commands.unfoldStorageNotice() },
} satisfies Partial<Record<MessageKey, Control>>;

export type ControlName = keyof typeof CONTROLS;

export function isEnabled(state: TableState, name: ControlName): boolean {
  const control: Control = CONTROLS[name];
  return state.offers(name) && (control.enabled?.(state) ?? true);
}

/** Does what the control does, if it is enabled. */
export function press(context: ViewContext, name: ControlName): void {
  if (isEnabled(context.state, name)) CONTROLS[name].run(context);
}
