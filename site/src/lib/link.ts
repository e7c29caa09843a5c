/**
 * A link to a position is the game's play page, then the tag's attributes as a form would encode them:
 *
 *     /play/napoleons-shoulder/#spaces=any&deal=617&moves=s,w-5,3-f
 *
 * They are written after `#`, which is never sent to a server, so no server's limit cuts a long game short.
 * They are also read after `?`, where people tend to type them.
 */
import {
  type Address,
  type Attributes,
  gameAttributeNames,
  readAddress,
  readGame,
  writeFragment,
} from 'napoleon-solitaire/text';
import { routes } from './routes.ts';

/** The game that an address on the play page of `pageGame` names, or what is wrong. Neither, if it names none. */
export function readLink(address: Address, pageGame: string): ReturnType<typeof readGame> {
  const { given, fault } = readAddress(address, gameAttributeNames);
  if (fault) return { fault };
  return Object.keys(given).length ? readGame({ ...given, variant: given.variant?.trim() || pageGame }) : {};
}

export const linkTo = ({ variant, ...rest }: Attributes): string =>
  routes.play(variant!) + writeFragment(rest);

/** The table's panels that an address can open. */
export const PANELS = ['history', 'daily'] as const;
export type Panel = (typeof PANELS)[number];

/** The play page of some rules, with a panel open. The panel is no part of the game, so it goes in the query. */
export const linkToPanel = ({ variant, ...rules }: Attributes, panel: Panel): string =>
  `${routes.play(variant!)}?panel=${panel}${writeFragment(rules)}`;
