import type { ViewContext } from '../context.ts';
import type { Dialog } from './dialog.ts';
import type { FullScreen } from './full-screen.ts';

/** What each panel is given. A panel opens only while there is a game on the table. */
export interface PanelContext extends ViewContext {
  readonly frame: HTMLElement;
  readonly dialog: Dialog;
  readonly fullScreen: FullScreen;
}
