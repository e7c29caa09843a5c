import { dailyDeal } from '@napoleon-solitaire/engine';
import { html } from 'lit';
import { actionButton } from '../controls/buttons.ts';
import { copyPanel } from './copy.ts';
import type { PanelContext } from './panel-context.ts';
import { withHistory } from './stored-panel.ts';

function download(file: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** Gives the file, and offers its text too: a frame may forbid downloads, and the page is never told. */
export function exportAll(context: PanelContext): void {
  const { table, dialog } = context;
  const { words } = table;
  const title = words.say('export');
  dialog.tell(title, words.say('working'));
  withHistory(context, title, async (history) => {
    const text = await history.exportText();
    const file = `napoleon-solitaire-${dailyDeal()}.json`;
    const copy = (): void => dialog.open(copyPanel(context, 'copy-text', text));
    download(file, text);
    dialog.open({
      title,
      body: () =>
        html`<p>${words.say('exported', { file })}</p>
          <div class="row">${actionButton(words, { label: 'copy-text', run: copy })}</div>`,
    });
  });
}

function importChosen(context: PanelContext, file: File): void {
  const { table, dialog } = context;
  const title = table.words.say('import');
  dialog.tell(title, table.words.say('working'));
  withHistory(context, title, async (history) => {
    await history.import(file);
    dialog.tell(title, table.words.say('imported'));
  });
}

/** A file input to put in the menu, since iOS may not fire `change` on one that is outside the document. */
export function importInput(context: PanelContext): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.onchange = () => input.files?.[0] && importChosen(context, input.files[0]);
  return input;
}
