import type { Pile } from '@napoleon-solitaire/engine';
import type { Model } from '../core/model.ts';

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

/** What the view's input and panels are given. */
export interface ViewContext extends Model {
  readonly dialogs: Dialogs;
  /** For a change in the view's own state, such as the cursor. A change to the table redraws by itself. */
  redraw(): void;
}
