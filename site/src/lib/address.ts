/** Names and values in an address, as a form would encode them: `#deal=617&moves=s,w-5`. */
import { nameKey, nearestName } from 'napoleon-solitaire/engine';
import { type Attributes, gameAttributeNames } from './attributes.ts';

export type Address = Pick<URL, 'search' | 'hash'>;

export interface AddressFault {
  readonly code: string;
  readonly message: string;
}

interface AddressReading {
  /** The values of the known names, under their standard spellings. */
  readonly given: Attributes;
  /** The first name that is unknown or repeated. */
  readonly fault?: AddressFault;
}

type Pair = [name: string, value: string];

interface AddressOptions {
  /** Whether a fragment of one unknown word is a place in the page, and so no fault. */
  readonly hasAnchors?: boolean;
  /** What to do instead, for each name that people may take for a setting. */
  readonly advice?: Readonly<Record<string, string>>;
}

const QUOTE_LENGTH = 40;

/** The names whose values may have an `&` in them. */
const FREE_TEXT = ['game-name', 'moves', 'solution', 'storage-key', 'card-faces', 'font'];

/** Text in quotation marks, cut to a length that fits in a message. */
export const quote = (text: string): string =>
  `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;

/** A custom property is known with or without its prefix. */
const keyOf = (name: string): string => nameKey(name).replace(/^solitaire(?=.)/, '');

const knownName = (name: string, names: readonly string[]): string | undefined =>
  names.find((known) => keyOf(known) === keyOf(name));

/** The name that `typed` is a likely misspelling of, if any. */
function nameMeantBy(typed: string, names: readonly string[]): string | undefined {
  const { name, distance } = nearestName(typed, names);
  return distance <= (typed.length > 3 ? 2 : 1) ? name : undefined;
}

/** An address copied from a page's source, or escaped twice by an editor, has `&amp;` between its pairs. */
const pairsOf = (text: string): Pair[] => [...new URLSearchParams(text.replace(/&(amp;|#0?38;)+/g, '&'))];

/** A `#` typed in a query, before a deal, a face-down card or a colour, looks like the start of a fragment. */
const runsIntoHash = ({ search, hash }: Address): boolean =>
  (/[?&](deal=|position=[^&]*)$/i.test(search) && !/^#[^&]*=/.test(hash)) ||
  (search.endsWith('=') && /^#[\da-f]{3,8}(&|$)/i.test(hash));

/** The names and values in an address, from both its query and its fragment. */
function pairsIn(address: Address, names: readonly string[], hasAnchors: boolean): Pair[] {
  const { search, hash } = address;
  const queryRunsIntoHash = runsIntoHash(address);
  const fragment = queryRunsIntoHash ? '' : hash.slice(1);
  const isAnchor = hasAnchors && !fragment.includes('=') && !knownName(fragment, names);
  // Other sites add their own names to a query, so only ours and likely misspellings of a game's count.
  const query = pairsOf(queryRunsIntoHash ? search + hash : search).filter(
    ([name]) =>
      knownName(name, names) || nearestName(name, gameAttributeNames).distance <= (name.length > 4 ? 2 : 1),
  );
  return [...query, ...pairsOf(isAnchor ? '' : fragment)];
}

/** Why a pair's name is unknown. One with no value that comes after free text may be the rest of that text. */
function whyUnknown([typed, value]: Pair, names: readonly string[], previous = ''): string {
  const meant = nameMeantBy(typed, names);
  const nearest = meant ? ` The nearest name is "${meant}".` : '';
  if (value || !FREE_TEXT.includes(previous)) return `A link has no ${quote(typed)}.${nearest}`;
  return `An & cuts "${previous}" short, before ${quote(typed.trim())}. Inside a value, write & as %26.${nearest}`;
}

/** Reads an address that may hold any of `names`, however they are spaced or capitalised. */
export function readAddress(
  address: Address,
  names: readonly string[],
  { hasAnchors = true, advice = {} }: AddressOptions = {},
): AddressReading {
  const given: Record<string, string> = {};
  let fault: AddressFault | undefined;
  let previous: string | undefined;
  for (const [typed, value] of pairsIn(address, names, hasAnchors)) {
    const name = knownName(typed, names);
    if (name && !(name in given)) given[name] = value;
    else if (name) fault ??= { code: 'repeated-name', message: `"${name}" is given twice. Keep only one.` };
    else {
      const mistaken = value && knownName(typed, Object.keys(advice));
      const message = mistaken
        ? `"${mistaken}" is not a setting. ${advice[mistaken]}`
        : whyUnknown([typed, value], names, previous);
      fault ??= { code: 'unknown-name', message };
    }
    previous = name;
  }
  return { given, fault };
}

/** Attributes as the fragment of an address. Commas separate plain moves, since they need no escaping. */
export function toFragment(attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) => {
    const space = name === 'moves' && !value.includes('{') ? ',' : '%20';
    const words = value.toWellFormed().split(' ').map(encodeURIComponent);
    // Mail and chat programs drop a dash from the end of a link, and a position can end with one.
    return `${name}=${words.join(space).replace(/-$/, '%2D')}`;
  });
  return pairs.length ? `#${pairs.join('&')}` : '';
}
