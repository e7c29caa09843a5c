import type { Pile } from '@napoleon-solitaire/engine';
import type { Commands } from '../core/commands.ts';
import type { TableState } from '../core/table-state.ts';

export type PanelName = 'rules' | 'keys' | 'menu';

/** The ways to open something over the table. */
export interface Dialogs {
  open(name: PanelName): void;
  spread(pile: Pile): void;
  /** Asks whether to give up the game in progress, and if so runs `leave`. */
  askToLeave(label: 'new-game' | 'restart', leave: () => void): void;
  /** Likewise for the player's own game, while a daily deal is on the table. */
  askToReplace(deal: string, replace: () => void): void;
}

/** What each piece of the view is given. */
export interface ViewContext {
  readonly state: TableState;
  readonly commands: Commands;
  readonly dialogs: Dialogs;
  /** For a change in the view's own state, such as the cursor. A command redraws by itself. */
  redraw(): void;
}
