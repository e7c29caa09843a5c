/**
 * A link to a position is the game's play page, then the tag's attributes as a form would encode them:
 *
 *     /play/napoleons-shoulder/#spaces=any&deal=617&moves=s,w-5,3-f
 *
 * They are written after `#`, which is never sent to a server, so no server's limit cuts a long game short.
 * They are also read after `?`, where people tend to type them.
 */
import {
  createGame,
  findVariant,
  isBlank,
  kebabCase,
  ruleAttributes,
  SolitaireError,
} from 'napoleon-solitaire/engine';
import { type Address, type AddressFault, readAddress, toFragment } from './address.ts';
import { type Attributes, dealKeyword, gameAttributeNames, historyAttributes } from './attributes.ts';
import { routes } from './routes.ts';

/** A game's attributes in their standard spelling, or what is wrong. Neither, if the address names no game. */
interface LinkReading {
  readonly attributes?: Attributes;
  readonly fault?: AddressFault;
}

function standardAttributes(given: Attributes, pageGame: string): Attributes {
  const variant = findVariant(isBlank(given.variant) ? pageGame : given.variant!);
  const hasPosition = !isBlank(given.position);
  const keyword = hasPosition ? undefined : dealKeyword(given.deal);
  const game = createGame({ ...given, variant: variant.id, ...(keyword && { deal: undefined }) });
  const rules = ruleAttributes(game.rules, variant);
  if (keyword) return { ...rules, deal: keyword };
  return hasPosition || !isBlank(given.deal) ? { ...rules, ...historyAttributes(game) } : rules;
}

/** Reads an address on the play page of `pageGame`. A bad link gives a `fault`, and does not throw. */
export function readLink(address: Address, pageGame: string): LinkReading {
  const { given, fault } = readAddress(address, gameAttributeNames);
  if (fault) return { fault };
  if (!Object.keys(given).length) return {};
  try {
    return { attributes: standardAttributes(given, pageGame) };
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    // The engine names a setting in camel case (takeBack), but a link spells it as an attribute (take-back).
    return { fault: { code: error.code, message: error.message.replace(/^\w+(?=:)/, kebabCase) } };
  }
}

export const linkTo = ({ variant, ...rest }: Attributes): string => routes.play(variant!) + toFragment(rest);
