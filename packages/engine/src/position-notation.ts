import { parseCard } from './card-notation.ts';
import { type Card, orderedPack, rankOf, suitOf, SUITS, suitUpTo } from './cards.ts';
import { shuffledPack } from './deal.ts';
import { SolitaireError } from './errors.ts';
import { hasPassAfter, type Rules } from './rules.ts';
import { allowedParams } from './setting-notation.ts';
import { type Column, foundationTop, type State } from './state.ts';
import { asText, excerpt, tidy } from './text.ts';

export const MAX_POSITION_LENGTH = 16_000;
const REST = '...';

const formatCards = (words: readonly string[]): string => words.join(' ') || '-';

export function formatPosition(state: State): string {
  const columns = state.columns.map(({ cards, hidden }) =>
    formatCards(cards.map((card, index) => (index < hidden ? `#${card}` : card))),
  );
  const tops = state.foundations.flatMap((_, slot) => foundationTop(state, slot) ?? []);
  return [
    `columns: ${columns.join(' | ')}`,
    `foundations: ${formatCards(tops.sort())}`,
    `waste: ${formatCards(state.waste)}`,
    `stock: ${formatCards(state.stock)}`,
    ...(state.pass > 1 ? [`pass: ${state.pass}`] : []),
  ].join('; ');
}

function splitSections(text: string): Map<string, string> {
  const [lead, ...parts] = text.split(/\b(column|foundation|waste|stock|pass)s?(?![a-z]) ?:?/i);
  const stray = lead!.replace(/[;, ]/g, '') ? lead : undefined;
  const sections = new Map<string, string>();
  for (let index = 0; index < parts.length; index += 2) {
    const place = parts[index]!.toLowerCase();
    if (sections.has(place)) throw new SolitaireError('repeated-section', { place });
    sections.set(place, parts[index + 1]!.replace(/; ?$/, '').trim());
  }
  const unknown = [stray, ...sections.values()].join(' ').match(/\b[a-z]+(?= ?:)/i)?.[0] ?? stray;
  if (unknown) throw new SolitaireError('bad-section', { value: excerpt(unknown) });
  return sections;
}

function splitWords(text = ''): string[] {
  const words =
    text
      .replaceAll(REST, ` ${REST} `)
      .replaceAll('# ', '#')
      .match(/[^ ,]+/g) ?? [];
  return words.join() === '-' ? [] : words;
}

/** Where a card is written, as the values of an error: in English, and in parts for other languages. */
interface Place {
  readonly place: string;
  readonly section?: string;
  readonly column?: number;
}

const inSection = (section: string): Place => ({ place: `the ${section}`, section });
const inColumn = (column: number): Place => ({ place: `column ${column}`, column });

function readCard(word: string, place: Place): Card {
  const card = parseCard(word);
  if (card) return card;
  if (word === REST) throw new SolitaireError('misplaced-rest', { ...place });
  const faceDown = word.startsWith('#') && parseCard(word.slice(1));
  throw new SolitaireError(faceDown ? 'misplaced-face-down' : 'bad-card', {
    value: faceDown || excerpt(word),
    ...place,
  });
}

/** Takes a card out of the pack, for the named place. */
type Claim = (card: Card, place: Place) => Card;

function readColumns(text: string | undefined, rules: Rules, claim: Claim): Column[] {
  const piles = text?.split('|') ?? [];
  if (piles.length !== rules.columns) {
    throw new SolitaireError('column-count', { count: piles.length, limit: rules.columns });
  }
  return piles.map((pile, index) => {
    const place = inColumn(index + 1);
    const words = splitWords(pile);
    const hidden = Math.max(
      0,
      words.findIndex((word, at) => !word.startsWith('#') || at === words.length - 1),
    );
    const cards = words.map((word, at) => claim(readCard(at < hidden ? word.slice(1) : word, place), place));
    return { cards, hidden };
  });
}

function readFoundations(text: string | undefined, { decks }: Rules, claim: Claim): number[] {
  const place = inSection('foundations');
  const tops = splitWords(text).map((word) => readCard(word, place));
  return SUITS.flatMap((suit) => {
    const own = tops.filter((card) => suitOf(card) === suit);
    if (own.length > decks) throw new SolitaireError('foundation-count', { value: own[decks], limit: decks });
    const heights = own.map(rankOf).sort((a, b) => b - a);
    for (const card of heights.flatMap((height) => suitUpTo(height, suit))) claim(card, place);
    return Array.from({ length: decks }, (_, index) => heights[index] ?? 0);
  });
}

function readPass(text = '1', rules: Rules): number {
  const pass = /^\d{1,15}$/.test(text) ? Number(text) : 0;
  if (pass >= 1 && hasPassAfter(rules, pass - 1)) return pass;
  const allowed = allowedParams({ min: 1, max: rules.passes === 'unlimited' ? undefined : rules.passes });
  throw new SolitaireError('bad-pass', { value: excerpt(text), ...allowed });
}

/** How many decks a position holds, if all that it lacks is whole decks. */
function decksFilled(missing: readonly Card[], { decks }: Rules): { decks?: number } {
  const lacking = missing.length / orderedPack(1).length;
  const areWhole =
    Number.isInteger(lacking) && orderedPack(lacking).toSorted().join() === missing.toSorted().join();
  return areWhole && lacking < decks ? { decks: decks - lacking } : {};
}

/** Reads a position. The deal number only orders the cards that `...` stands for. */
export function parsePosition(position: string, rules: Rules, deal = '1'): State {
  const count = asText(position).length;
  if (count > MAX_POSITION_LENGTH) {
    throw new SolitaireError('position-too-long', { count, limit: MAX_POSITION_LENGTH });
  }
  const sections = splitSections(tidy(position));
  const unplaced = shuffledPack(rules.decks, deal);
  const claim: Claim = (card, place) => {
    const index = unplaced.indexOf(card);
    if (index < 0) throw new SolitaireError('extra-card', { value: card, ...place, limit: rules.decks });
    unplaced.splice(index, 1);
    return card;
  };

  const foundations = readFoundations(sections.get('foundation'), rules, claim);
  const columns = readColumns(sections.get('column'), rules, claim);
  let hasRest = false;
  const readPile = (name: string): (Card | Card[])[] =>
    splitWords(sections.get(name)).map((word) => {
      if (word !== REST || hasRest) return claim(readCard(word, inSection(name)), inSection(name));
      hasRest = true;
      return unplaced; // Flattened below, once every named card has left it.
    });
  const waste = readPile('waste');
  const stock = readPile('stock');
  if (!hasRest && unplaced.length) {
    const value = excerpt(unplaced.sort().join(' '));
    throw new SolitaireError('missing-cards', {
      count: unplaced.length,
      value,
      ...decksFilled(unplaced, rules),
    });
  }
  const pass = readPass(sections.get('pass'), rules);
  return { columns, foundations, waste: waste.flat(), stock: stock.flat(), pass };
}
