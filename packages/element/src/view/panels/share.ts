import { attributesOfDeal, resultInWords } from '../../core/history/share.ts';
import type { GameRecord } from '../../core/storage/game-record.ts';
import { copyPanel } from './copy.ts';
import type { PanelContext } from './panel-context.ts';

/** Gives a game's result to the system's share sheet, or else to the clipboard. */
export function shareResult(context: PanelContext, game: GameRecord): void {
  const { table, dealer, dialog, frame } = context;
  const { baseURI, defaultView } = frame.ownerDocument;
  // A position names every card, so a link to one would show those that lie face down.
  const address = !game.position && table.config.gameLinker?.(attributesOfDeal(dealer.rules, game));
  const text = resultInWords(table, game, address ? new URL(address, baseURI).href : undefined);
  // Where there is no share sheet, `async` turns the missing method into a rejection too.
  const share = async (): Promise<void> => defaultView!.navigator.share({ text });
  share().catch(({ name }: Error) => {
    if (name !== 'AbortError') dialog.open(copyPanel(context, 'share', text));
  });
}
