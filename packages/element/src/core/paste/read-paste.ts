import { isBlank, type Rules, rulesKey, SolitaireError, tidy } from '@napoleon-solitaire/engine';
import { type NamedGame, readNamedGame } from '../config/setup.ts';
import { fieldsOfLink } from './link.ts';
import { fieldsOfProse } from './prose.ts';
import { fieldsOfTag } from './tag.ts';

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#34': '"', '#39': "'" };

const unescapeHtml = (text: string): string =>
  text.replace(/&(lt|gt|amp|quot|#34|#39);/g, (_, name: string) => ENTITIES[name]!);

/** A comment in braces, plain or as a link spells it. The braces of JSX follow an equals sign. */
const COMMENT = /(?<!=\s?\{?)\{[^{}]*\}|%7B(?:(?!%7B).)*?%7D/gi;

/** An author's own words may hold anything, quotes and the names of our fields included, and are no part of the game. */
const withoutProse = (text: string): string => text.replace(COMMENT, ',').replace(/\sgame-name="[^"]*"/i, '');

/**
 * Reads a deal number, a link, a tag or a copied game. What names no game is a game of the table's own rules.
 * Throws a `SolitaireError`.
 */
export function readPaste(pasted: string, ownRules: Rules): NamedGame {
  const text = unescapeHtml(withoutProse(tidy(pasted)));
  const fields = fieldsOfTag(text) ?? fieldsOfLink(text) ?? fieldsOfProse(text);
  const endsEarly = [fields.moves, fields.deal].some((value = '') => /(\w-|\.\.\.)\s*$/.test(value));
  if (endsEarly) throw new SolitaireError('cut-short');

  const game = readNamedGame(isBlank(fields.variant) ? { ...ownRules, ...fields } : fields);
  if (!game.deal && rulesKey(game.rules) === rulesKey(ownRules)) throw new SolitaireError('needs-deal');
  return game;
}
