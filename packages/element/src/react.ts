// The types of `napoleon-solitaire/react`. At run time that entry is the element's own module.
import type { LitElement } from 'lit';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { NapoleonSolitaire, SolitaireEventMap } from './index.ts';

export * from './index.ts';

type OwnMember = Exclude<keyof NapoleonSolitaire, keyof LitElement | 'game' | 'score'>;

/** What a host may set. Only those members may be undefined. */
type Properties = {
  [Name in OwnMember as undefined extends NapoleonSolitaire[Name] ? Name : never]?: NapoleonSolitaire[Name];
};

type KebabCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** React turns an attribute's value into text, which a function does not survive. */
type AsAttribute<Value> = Value extends boolean
  ? Value | `${Value}` | ''
  : Value extends (...args: never) => unknown
    ? never
    : Value;

type Attributes = {
  [
    Name in Exclude<keyof Properties, 'messages' | 'linkToGame' | 'pageData'> as Exclude<
      KebabCase<Name>,
      Name
    >
  ]?: AsAttribute<Properties[Name]>;
};

type Handlers = {
  [Name in keyof SolitaireEventMap as `on${Name}`]?: (
    event: SolitaireEventMap[Name] & { readonly currentTarget: NapoleonSolitaire },
  ) => void;
};

/** All that the tag takes in JSX: properties, attributes, its own events, and what any element takes. */
export type SolitaireProps = DetailedHTMLProps<HTMLAttributes<NapoleonSolitaire>, NapoleonSolitaire> &
  Properties &
  Attributes &
  Handlers;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'napoleon-solitaire': SolitaireProps;
    }
  }
}
