/** Finds games by their names as people type them: "40 thieves", "Joséphine", "napoleon square". */
import { nearestName, type Variant, variants } from 'napoleon-solitaire/engine';
import { plainText } from './words.ts';

/** Each word that has another spelling in common use, and that spelling. */
const RESPELLINGS = new Map(
  Object.entries({
    3: 'three',
    4: 'four',
    8: 'eight',
    10: 'ten',
    12: 'twelve',
    36: 'thirty six',
    39: 'thirty nine',
    40: 'forty',
    50: 'fifty',
    60: 'sixty',
    80: 'eighty',
    fourty: 'forty',
    no: 'number',
    st: 'saint',
    napoleons: 'napoleon',
    presidents: 'president',
  }),
);

/** Words that people add to a name, or leave out of it. */
const ASIDES = new Set('and at of the how to play rules game solitaire patience'.split(' '));

function wordsOf(text: string): string[] {
  const plain = plainText(text).replace(/['’‘ʼ`]s?/gu, '');
  const words = plain.match(/\p{L}+|\d+/gu) ?? [];
  return words.flatMap((word) => (RESPELLINGS.get(word) ?? word).split(' '));
}

const withoutAsides = (words: string[]): string[] => words.filter((word) => !ASIDES.has(word));

const keyOf = (text: string): string => withoutAsides(wordsOf(text)).join('');

const namesOf = ({ name, also }: Variant): string[] => [name, ...also];

/** Letters alone, for text that is run together or stops in the middle of a word. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Whether some name of a game holds all that has been typed so far. */
function hasNameLike(game: Variant, typed: string): boolean {
  const words = wordsOf(typed);
  const sought = keyOf(typed) ? withoutAsides(words) : words;
  return namesOf(game).some((name) => {
    const spellings = [wordsOf(name).join(''), keyOf(name), lettersOf(name)];
    const isPart = (word: string): boolean => spellings.some((spelling) => spelling.includes(word));
    return isPart(lettersOf(typed)) || sought.every(isPart);
  });
}

/** The game that has this name, or else the only one with these two or more words in a name. */
export function gameCalled(typed: string): Variant | undefined {
  const isNamed = (name: string): boolean =>
    keyOf(name) === keyOf(typed) || lettersOf(name) === lettersOf(typed);
  const named = variants.find((game) => namesOf(game).some(isNamed));
  if (named) return named;
  const words = withoutAsides(wordsOf(typed));
  const hasWords = (name: string): boolean => words.every((word) => wordsOf(name).includes(word));
  const partly = variants.filter((game) => namesOf(game).some(hasWords));
  return words.length > 1 && partly.length === 1 ? partly[0] : undefined;
}

/** The game that is called this, or whose name is a slip of the hand away: one letter in four. */
export function gameMisspeltAs(typed: string): Variant | undefined {
  const key = keyOf(typed);
  const { name, distance } = nearestName(key, variants.flatMap(namesOf).map(keyOf));
  return gameCalled(typed) ?? (distance <= key.length / 4 ? gameCalled(name) : undefined);
}

/** The games with a name that holds what has been typed, or else the one whose name it misspells. */
export function gamesNamedLike(typed: string): Variant[] {
  const games = variants.filter((game) => hasNameLike(game, typed));
  const meant = games.length ? undefined : gameMisspeltAs(typed);
  return meant ? [meant] : games;
}
