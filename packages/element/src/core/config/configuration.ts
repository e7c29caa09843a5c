import { nameKey, SolitaireError } from '@napoleon-solitaire/engine';
import { type Annotations, readAnnotations } from './annotations.ts';
import { type DealKind, DIFFICULTIES } from '../game/start.ts';
import { type Locale, matchingLocales } from '../words/locales.ts';
import type { MessageKey, Messages } from '../words/messages.ts';
import { Words } from '../words/words.ts';
import { type Display, type Given, type Preferences, readDisplay } from './attributes.ts';
import { curlyQuoteError } from './curly-quotes.ts';
import { isAllowed } from './forbid.ts';
import { readSetup, type Setup } from './setup.ts';

/** Gives the address of a page that plays the game with these attributes. */
export type GameLinker = (attributes: Record<string, string>) => string | null | undefined;

/** A page's own data, such as progress in its lessons, that goes in the player's export. */
export interface PageData {
  /** Gives anything that JSON can hold. */
  export(): unknown;
  /** Takes what a file holds in that place. It is unchecked, and may come from another page. */
  import(data: unknown): unknown;
}

/** How the table is shown and worded now: the host's attributes, with the player's settings over them. */
export class Configuration {
  gameLinker?: GameLinker;
  pageData?: PageData;
  #messages?: Messages | null;
  #lang = '';
  #locales: readonly Locale[] = [];
  #words = new Words();
  #fromAttributes = readDisplay({});
  #display = this.#fromAttributes;
  #chosen: Partial<Preferences> = {};
  #isReplaying = false;
  #annotations?: Annotations;
  #isDiagram = false;
  #error?: SolitaireError;

  get words(): Words {
    return this.#words;
  }

  get display(): Display {
    return this.#display;
  }

  /** The game that the attributes last described. */
  get setup(): Setup | undefined {
    return this.#annotations?.setup;
  }

  get annotations(): Annotations | undefined {
    return this.#annotations;
  }

  /** Whether the host asks for a diagram. Unlike `display`, it is up to date while another attribute is wrong. */
  get isDiagram(): boolean {
    return this.#isDiagram;
  }

  /** Whether `forbid` leaves the player a control, and so the command behind it. */
  allows(control: MessageKey): boolean {
    return isAllowed(control, this.#display.forbidden);
  }

  /** Whether a verdict is wanted on every position. */
  get coaching(): boolean {
    if (!this.allows('solve')) return false;
    return this.#display.coach && this.#display.mode !== 'view' && !this.setup?.solution;
  }

  /** Whether the player is to be warned of a move that throws away much of the chance. */
  get alertsToMistakes(): boolean {
    return this.#display.mistakeAlerts && this.allows('mistake-alerts');
  }

  /** The kind of deal that New game gives. Absent for a random one. */
  get dealKind(): DealKind | undefined {
    const { difficulty, winnableOnly } = this.#display;
    return difficulty !== 'any' ? difficulty : winnableOnly ? 'winnable' : undefined;
  }

  /** What is wrong with the attributes. The game in progress is kept meanwhile. */
  get error(): SolitaireError | undefined {
    return this.#error;
  }

  setMessages(messages: Messages | null | undefined): void {
    this.#messages = messages;
    this.#words = new Words(messages, this.#locales, this.#lang);
  }

  /** Takes the registered locales that match a `lang`, and tells whether they differ from the last. */
  setLanguage(lang: string): boolean {
    const [last, locales] = [this.#locales, matchingLocales(lang)];
    const isSame =
      locales.length === last.length && locales.every(({ messages }, at) => messages === last[at]!.messages);
    if (isSame && lang === this.#lang) return false;
    this.#lang = lang;
    this.#locales = locales;
    this.#words = new Words(this.#messages, locales, lang);
    return true;
  }

  /** A wrong attribute sets `error` and nothing else. */
  setAttributes(given: Given, chosen: Partial<Preferences>): void {
    this.#isDiagram = nameKey(given.mode) === 'view';
    try {
      const cutShort = curlyQuoteError(given);
      if (cutShort) throw cutShort;
      const display = readDisplay(given);
      const setup = readSetup(given, display);
      this.#annotations = readAnnotations(given, setup);
      this.#error = undefined;
      this.#fromAttributes = {
        ...display,
        winnableOnly: display.winnableOnly || setup.deal === 'winnable',
        difficulty: DIFFICULTIES.find((word) => word === setup.deal) ?? display.difficulty,
      };
      this.setPreferences(chosen);
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.#error = curlyQuoteError(given, error.place.option) ?? error;
    }
  }

  setPreferences(chosen: Partial<Preferences>): void {
    this.#chosen = chosen;
    this.#display = { ...this.#fromAttributes, ...chosen, ...(this.#isReplaying && { mode: 'replay' }) };
  }

  /** While the player steps through a game of their own, the table is a replay, whatever its `mode`. */
  setReplaying(isReplaying: boolean): void {
    this.#isReplaying = isReplaying;
    this.setPreferences(this.#chosen);
  }
}
