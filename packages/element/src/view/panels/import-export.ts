import { dailyDeal } from '@napoleon-solitaire/engine';
import { html } from 'lit';
import { actionButton } from '../controls/buttons.ts';
import { copyPanel } from './copy.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

/** Gives the file, and offers its text too: a frame may forbid downloads, and the page is never told. */
export function exportPanel(context: PanelContext): Panel {
  const { words } = context.table;
  const text = context.playerData.exportText();
  const file = `napoleon-solitaire-${dailyDeal()}.json`;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
  const copy = (): void => context.dialog.open(copyPanel(context, 'copy-text', text));
  return {
    title: words.say('export'),
    body: () =>
      html`<p>${words.say('exported', { file })}</p>
        <div class="row">${actionButton(words, { label: 'copy-text', run: copy })}</div>`,
  };
}

async function importChosen(
  { table: { words }, playerData, dialog }: PanelContext,
  file: File,
): Promise<void> {
  const tell = (text: string): void =>
    dialog.open({ title: words.say('import'), body: () => html`<p role="alert">${text}</p>` });
  try {
    const backup = await playerData.readFile(file);
    const run = (): void => {
      try {
        playerData.import(backup);
        tell(words.say('imported'));
      } catch (error) {
        tell(playerData.reportImportError(error));
      }
    };
    if (backup.replacesGame) dialog.confirm(words.say('ask-import'), { label: 'import', run });
    else run();
  } catch (error) {
    tell(playerData.reportImportError(error));
  }
}

/** A file input to put in the menu, since iOS may not fire `change` on one that is outside the document. */
export function importInput(context: PanelContext): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.onchange = () => input.files?.[0] && importChosen(context, input.files[0]);
  return input;
}
