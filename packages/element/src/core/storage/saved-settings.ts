import { parseSetting } from '@napoleon-solitaire/engine';
import { type Preferences, preferenceSettings } from '../config/attributes.ts';
import type { GuardedStore } from './guarded-store.ts';

export const SETTINGS_NAME = 'settings';

export function readPreferences(record: Record<string, unknown>): Partial<Preferences> {
  const entries = Object.entries(preferenceSettings).map(([name, setting]) => [
    name,
    parseSetting(name, setting, record[name]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The settings that the player has chosen. Where they cannot be stored, they last as long as the table. */
export class SavedSettings {
  readonly #storage: GuardedStore;
  #chosen: Partial<Preferences> = {};
  #textRead?: string;

  constructor(storage: GuardedStore) {
    this.#storage = storage;
  }

  get chosen(): Partial<Preferences> {
    return this.#chosen;
  }

  /** Whether the stored settings are no longer those that were read. */
  get outdated(): boolean {
    return this.#storedText !== this.#textRead;
  }

  get #storedText(): string | undefined {
    return this.#storage.peek((store) => store.text(SETTINGS_NAME));
  }

  load(): Partial<Preferences> {
    this.#textRead = this.#storedText;
    this.#chosen =
      this.#storage.attempt('settings', (store) => store.read(SETTINGS_NAME, readPreferences)) ?? {};
    return this.#chosen;
  }

  choose(change: Partial<Preferences>): void {
    this.#chosen = { ...this.#chosen, ...change };
    this.#storage.attempt('settings', (store) => {
      store.write(SETTINGS_NAME, { ...store.read(SETTINGS_NAME, readPreferences), ...change });
    });
  }
}
