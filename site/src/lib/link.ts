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
  nameKey,
  nearestName,
  ruleAttributes,
  SolitaireError,
} from 'napoleon-solitaire/engine';
import { type Attributes, dealKeyword, gameAttributeNames, historyAttributes } from './attributes.ts';
import { routes } from './routes.ts';

interface LinkFault {
  readonly code: string;
  readonly message: string;
}

/** A game's attributes in their standard spelling, or what is wrong. Neither, if the address names no game. */
interface LinkReading {
  readonly attributes?: Attributes;
  readonly fault?: LinkFault;
}

type Address = Pick<URL, 'search' | 'hash'>;
type Pair = [name: string, value: string];

const QUOTE_LENGTH = 40;

const knownName = (name: string): string | undefined =>
  gameAttributeNames.find((known) => nameKey(known) === nameKey(name));

/** The names and values in an address, from both its query and its fragment. */
function pairsIn({ search, hash }: Address): Pair[] {
  // A `#` typed in a query, as in `?deal=#617` or before a face-down card, looks like the start of a fragment.
  const queryRunsIntoHash = /[?&](deal=|position=[^&]*)$/i.test(search) && !/^#[^&]*=/.test(hash);
  const fragment = queryRunsIntoHash ? '' : hash.slice(1);
  const isAnchor = !fragment.includes('=') && !knownName(fragment);
  // Other sites add their own names to a query, so only our names and likely misspellings of them count.
  const query = [...new URLSearchParams(queryRunsIntoHash ? search + hash : search)].filter(
    ([name]) => nearestName(name, gameAttributeNames).distance <= (name.length > 4 ? 2 : 1),
  );
  return [...query, ...new URLSearchParams(isAnchor ? '' : fragment)];
}

function faultInNames(pairs: Pair[]): LinkFault | undefined {
  const seen = new Set<string>();
  for (const [given] of pairs) {
    const name = knownName(given);
    if (!name) {
      const quoted = given.length > QUOTE_LENGTH ? `${given.slice(0, QUOTE_LENGTH)}…` : given;
      const nearest = nearestName(given, gameAttributeNames).name;
      return {
        code: 'unknown-name',
        message: `A link has no "${quoted}". The nearest name is "${nearest}".`,
      };
    }
    if (seen.has(name)) return { code: 'repeated-name', message: `"${name}" is given twice. Keep only one.` };
    seen.add(name);
  }
  return undefined;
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
  const pairs = pairsIn(address);
  if (!pairs.length) return {};
  const fault = faultInNames(pairs);
  if (fault) return { fault };
  try {
    const given = Object.fromEntries(pairs.map(([name, value]) => [knownName(name)!, value]));
    return { attributes: standardAttributes(given, pageGame) };
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    // The engine names a setting in camel case (takeBack), but a link spells it as an attribute (take-back).
    return { fault: { code: error.code, message: error.message.replace(/^\w+(?=:)/, kebabCase) } };
  }
}

/** Attributes as the fragment of an address. Commas separate the moves, since they need no escaping. */
export function toFragment(attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) => {
    const words = value.split(' ').map(encodeURIComponent);
    // Mail and chat programs drop a dash from the end of a link, and a position can end with one.
    return `${name}=${words.join(name === 'moves' ? ',' : '%20').replace(/-$/, '%2D')}`;
  });
  return pairs.length ? `#${pairs.join('&')}` : '';
}

export const linkTo = ({ variant, ...rest }: Attributes): string => routes.play(variant!) + toFragment(rest);
