import { dailyDeal } from '@napoleon-solitaire/engine';
import { html } from 'lit';
import type { PanelContext } from './panel-context.ts';

export function exportFile({ archive }: PanelContext): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([archive.exportText()], { type: 'application/json' }));
  link.download = `napoleon-solitaire-${dailyDeal()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

async function importChosen({ state: { words }, archive, dialog }: PanelContext, file: File): Promise<void> {
  const tell = (text: string): void =>
    dialog.open({ title: words.say('import'), body: () => html`<p role="alert">${text}</p>` });
  try {
    const backup = await archive.readFile(file);
    const run = (): void => {
      try {
        archive.import(backup);
        tell(words.say('imported'));
      } catch (error) {
        tell(archive.reportImportError(error));
      }
    };
    if (backup.replacesGame) dialog.confirm(words.say('ask-import'), { label: 'import', run });
    else run();
  } catch (error) {
    tell(archive.reportImportError(error));
  }
}

/** A file input to put in the menu, since iOS may not fire `change` on one that is outside the document. */
export function importInput(context: PanelContext): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.onchange = () => input.files?.[0] && importChosen(context, input.files[0]);
  return input;
}
