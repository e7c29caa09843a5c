// Tells an author's mistakes in the names of attributes from the attributes that belong to HTML or to a framework.
import { isBlank, kebabCase, settingNames, SolitaireError, splitWords } from '@napoleon-solitaire/engine';
import { nameMeantBy } from '../text/names.ts';
import { attributeNames, type Given } from './attributes.ts';

const OF_HTML = new Set(
  `accesskey anchor autocapitalize autocorrect autofocus class contenteditable dir draggable elementtiming enterkeyhint
  exportparts hidden id inert inputmode is itemid itemprop itemref itemscope itemtype lang name nonce part popover role
  slot spellcheck style tabindex title translate writingsuggestions xmlns`.split(/\s+/),
);

const OF_FRAMEWORKS = [
  // Handlers, and Angular's directives: `onclick`, `ngmodel`, `cdkdrag`.
  /^(app|cdk|form|js|mat|ng|on|router)/,
  // `x-data`, `hx-get`, `data-id`.
  /^(?!no-)([a-z]{1,2}|aria|data|defer|phx|turbo)-/,
  // `_nghost-c1`, `@click`, `wire:ignore`.
  /^_|[^\w-]/,
  // Properties that a wrapper passes on by accident.
  /^(children|classname|drag|key|model|node|ref)$/,
];

const CHOOSE_THE_GAME = ['variant', 'deal', 'position', 'moves', 'solution', 'mode', ...settingNames];

/** Whether an attribute is neither the table's, nor HTML's, nor by the look of it a framework's. */
export const isUnknown = (name: string): boolean =>
  !attributeNames.includes(name) && !OF_HTML.has(name) && !OF_FRAMEWORKS.some((form) => form.test(name));

/** HTML takes a no-break space for part of a name, so one name may be several that the author wrote. */
export const namesIn = (name: string): string[] => splitWords(name);

/** The names of a tag's unknown attributes, as text, so that a change is seen by comparing. */
export const unknownAmong = (names: readonly string[]): string =>
  names.flatMap(namesIn).filter(isUnknown).join(' ');

/** The attribute that an unknown name was most likely meant for. */
export const meantBy = (name: string): string | undefined => nameMeantBy(name, [...attributeNames, 'lang']);

/** Throws if a name in `given.unknownAttributes` was meant to choose the game, since another game would be dealt. */
export function refuseMisnamed(given: Given): void {
  for (const value of splitWords(given.unknownAttributes ?? '')) {
    const nearest = meantBy(value);
    if (CHOOSE_THE_GAME.some((name) => kebabCase(name) === nearest && isBlank(given[name])))
      throw new SolitaireError('unknown-attribute', { value, nearest });
  }
}
