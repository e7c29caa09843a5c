import { kebabCase, settingNames, type SolitaireError } from 'napoleon-solitaire/engine';
import { type Attributes, omitAttributes } from '../../lib/attributes.ts';
import { setAttributes, TAG } from '../tables.ts';

/** Each of these is read against all that come before it, so it cannot be judged while one of those is wrong. */
const CHAIN = [
  ['variant', ...settingNames.map(kebabCase), 'deal'],
  ['position'],
  ['moves'],
  ['solution', 'marks'],
];

function dependentsOf(name: string): string[] {
  const link = CHAIN.findIndex((names) => names.includes(name));
  return link < 0 ? [] : CHAIN.slice(link + 1).flat();
}

/** Asks a table that is in no page. It has no language, so it answers in the builder's English. */
function firstError(attributes: Attributes): [name: string, reason: string] | undefined {
  const table = document.createElement(TAG);
  setAttributes(table, Object.keys(attributes), attributes);
  try {
    // Such a table fires no event, but `restore` throws what is wrong with an attribute before anything else.
    if (!table.game) table.restore('');
  } catch (error) {
    const { place, message, code } = error as SolitaireError;
    const advice =
      code === 'bad-move' && place.move ? ' A caption or a comment goes in braces, {like this}.' : '';
    if (place.option) return [kebabCase(place.option), message.replace(/^[\w-]+: /, '') + advice];
  }
  return undefined;
}

/** Why a table refuses these attributes, by name. It tells of one at a time, so it is asked again without that one. */
export function tableErrors(attributes: Attributes): Attributes {
  const error = firstError(attributes);
  if (!error) return {};
  const [name, reason] = error;
  // A rule that is left as the game has it can be the one that clashes with another.
  if (!(name in attributes)) return { [name]: reason };
  return { [name]: reason, ...tableErrors(omitAttributes(attributes, [name, ...dependentsOf(name)])) };
}
