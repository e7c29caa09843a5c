import { kebabCase } from '@napoleon-solitaire/engine';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Preferences, preferenceSettings } from '../../core/config/attributes.ts';
import { choosePreferences } from '../../core/model.ts';
import type { MessageKey } from '../../core/words/messages.ts';
import type { Panel } from './dialog.ts';
import type { PanelContext } from './panel-context.ts';

const keyOf = (name: keyof Preferences): MessageKey => kebabCase(name) as MessageKey;

export function settingsPanel({ table, dealer }: PanelContext): Panel {
  const { words } = table;
  const field = (name: keyof Preferences): TemplateResult => {
    const key = keyOf(name);
    const current = table.display[name];
    const choices = preferenceSettings[name].words;
    const onChange = ({ target }: Event): void => {
      const { value, checked } = target as HTMLInputElement;
      choosePreferences({ table, dealer }, { [name]: choices ? value : checked });
    };
    const options = choices?.map(
      (choice) =>
        html`<option value=${choice} .selected=${live(choice === current)}>
          ${words.say(`${key}-${choice}` as MessageKey)}
        </option>`,
    );
    const control = options
      ? html`<select @change=${onChange}>
          ${options}
        </select>`
      : html`<input type="checkbox" .checked=${live(current === true)} @change=${onChange} />`;
    return html`<label part=${key}>${words.say(key)}${control}</label>`;
  };
  const names = (Object.keys(preferenceSettings) as (keyof Preferences)[]).filter((name) =>
    table.offers(keyOf(name)),
  );
  return { title: words.say('settings'), body: () => html`${names.map(field)}` };
}
