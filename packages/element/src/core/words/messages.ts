import type { Params } from '@napoleon-solitaire/engine';
import type english from '../../locales/en.ts';

/** A template for each of a language's plural categories. `by` names the number that chooses among them. */
type Plural = { readonly by: string; readonly other: string } & {
  readonly [Category in Intl.LDMLPluralRule]?: string;
};

/** A template whose `{names}` are filled in when it is shown, a plural, or a function of those values. */
export type Message = string | Plural | ((params: Params) => string);

export type MessageKey = keyof typeof english;

/** Some or all of the wording. A whole language is `Required<Messages>`. */
export type Messages = { readonly [Key in MessageKey]?: Message };
