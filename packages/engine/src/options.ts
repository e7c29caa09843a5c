import { dealtCount } from './deal.ts';
import { SolitaireError } from './errors.ts';
import { type Rules, settingNames, settings } from './rules.ts';
import { parseSetting } from './setting-notation.ts';
import { excerpt, isBlank, kebabCase } from './text.ts';
import { findVariant, variants } from './variants.ts';

/** A named game, and settings that override its own. Each may also be given as text. */
export type RuleOptions = { readonly variant?: string | null } & {
  readonly [Name in keyof Rules]?: Rules[Name] | (string & {}) | null;
};

export type GameOptions = RuleOptions & {
  /** A deal number. Random when there is no `position`; beside one, it orders the cards of `...`. */
  readonly deal?: string | number | bigint | null;
  /** Start here instead of at a deal. */
  readonly position?: string | null;
  /** Already played from the start. */
  readonly moves?: string | readonly string[] | null;
};

export function rejectUnknownOptions(options: GameOptions): void {
  const known = ['variant', 'deal', 'position', 'moves', ...settingNames];
  const unknown = Object(options) === options ? Object.keys(options) : [options as string];
  const value = unknown.find((name) => !known.includes(name) && !settingNames.map(kebabCase).includes(name));
  if (value === undefined) return;
  throw new SolitaireError('unknown-option', { value: excerpt(value), allowed: known.join(', ') });
}

export function resolveRules(options: RuleOptions): Rules {
  const variant = isBlank(options.variant) ? variants[0]! : findVariant(options.variant!);
  const given: Readonly<Record<string, unknown>> = options;
  const entries = settingNames.map((name) => [
    name,
    parseSetting(name, settings[name], given[name] ?? given[kebabCase(name)]) ?? variant.rules[name],
  ]);
  const rules = Object.freeze(Object.fromEntries(entries)) as Rules;
  const params = { count: dealtCount(rules), limit: rules.decks * 52 };
  if (params.count <= params.limit) return rules;
  const option = ['depth', 'columns', 'decks'].find((name) => !isBlank(given[name]));
  throw new SolitaireError('too-many-dealt', params, { option });
}
